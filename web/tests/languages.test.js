// Tests the page's phrases, and what the browser's locale chooses.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import {
  assertSameFiles,
  commandLine,
  download,
  projectFile,
  openTab,
  settled,
  summary,
  tick,
  visit,
} from "./harness.js";

const wordsOf = (lang) => JSON.parse(projectFile(`web/src/words/${lang}.json`));
const ENGLISH = wordsOf("en");

test("each language of the books has every phrase of the page, with its fields", () => {
  const fieldsOf = (words) =>
    Object.entries(words).map(([name, text]) => [name, text.match(/\{\w+\}/g)?.sort()]);
  const files = readdirSync(new URL("../../src/typeset/lang", import.meta.url)).filter((name) =>
    name.endsWith(".toml"),
  );
  assert.ok(files.length >= 6);
  for (const file of files)
    assert.deepEqual(fieldsOf(wordsOf(file.replace(".toml", ""))), fieldsOf(ENGLISH), file);
});

visit("each key has a label of the page's own", { hash: "#count=4" }, async (page) => {
  for (const purpose of ["Large print", "Newsletter"]) {
    await openTab(page, "Basics");
    await tick(page, purpose);
    await openTab(page, "All settings");
    const labels = await page.locator(".field > label:first-child, .field legend").allInnerTexts();
    assert.ok(labels.length > 10);
    assert.deepEqual(
      labels.filter((label) => !Object.values(ENGLISH).includes(label)),
      [],
    );
  }
});

visit(
  "in Mexico the page and its book are in Spanish, on Letter",
  { hash: "#count=4&seed=1", locale: "es-MX" },
  async (page) => {
    assert.equal(await page.locator("html").getAttribute("lang"), "es");
    const line = "sudokubook make --count 4 --seed 1 --lang es --paper letter";
    assertSameFiles(await download(page, wordsOf("es")["action.download"]), await commandLine(line));
  },
);

visit(
  "a chosen language is remembered, and the book follows it",
  { hash: "#count=4&seed=1", locale: "ja-JP" },
  async (page) => {
    assert.match(await summary(page), /^4 puzzles .* A4$/);
    await page.locator(".language").selectOption("de");
    await page.reload();
    await settled(page);
    const line = "sudokubook make --count 4 --seed 1 --lang de";
    assertSameFiles(await download(page, wordsOf("de")["action.download"]), await commandLine(line));
  },
);
