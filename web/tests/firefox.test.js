// Tests making a book in Firefox.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { assertSameFiles, commandLine, newFolder, PAGE, TIMEOUT, WIDE } from "./harness.js";

/** Waits for a download. Firefox makes an empty file at once, and replaces it with the whole one later. */
async function arrived(path) {
  for (let waited = 0; !statSync(path, { throwIfNoEntry: false })?.size; waited += 100) {
    assert.ok(waited < TIMEOUT, "no download came");
    await setTimeout(100);
  }
  return readFileSync(path);
}

test("Firefox makes the book of 100 puzzles, with clues page by page, and keeps an edit", async () => {
  const folder = newFolder();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: WIDE,
    timeout: TIMEOUT,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.useDownloadDir": true,
      "intl.accept_languages": "en-GB",
    },
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(TIMEOUT);
    await page.goto(`${PAGE}#count=100&seed=1`);
    await page.waitForFunction(() => document.querySelector(".spread img")?.naturalWidth > 0);
    await page.select("#per-page", "4");
    await page.click("#tab-clues");
    await (await page.waitForSelector("#clues")).type("44..26");
    await page.click(".button.main");
    const line = "sudokubook make --count 100 --clues 44..26 --per-page 4 --seed 1";
    assertSameFiles({ "sudoku.pdf": await arrived(join(folder, "sudoku.pdf")) }, await commandLine(line));

    const before = await page.$eval(".preview", ({ dataset }) => dataset.book);
    await page.click(".puzzle");
    await (await page.waitForSelector("#edit-remove")).click();
    await page.waitForSelector(`.preview[aria-busy=false]:not([data-book="${before}"])`);
    await page.reload();
    await page.waitForSelector(".spread img");
    assert.match(await page.$eval(".summary", ({ textContent }) => textContent), /^99 puzzles/);
  } finally {
    await browser.close();
  }
});
