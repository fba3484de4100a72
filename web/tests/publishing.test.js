// Tests a publisher's own pages, art and print shop.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

import {
  assertSameFiles,
  bookAndCover,
  button,
  choose,
  commandLine,
  give,
  projectFile,
  openTab,
  shownCommand,
  type,
  visit,
} from "./harness.js";

const FOLDER = "examples/lighthouse";
const EXAMPLE = Object.fromEntries(
  readdirSync(new URL(`../../${FOLDER}`, import.meta.url)).map((name) => [
    name,
    projectFile(`${FOLDER}/${name}`),
  ]),
);

const NAMES = "-o lighthouse-sudoku-2.pdf --cover lighthouse-sudoku-2-cover.pdf";

visit("the example's folder opens as a whole book with its cover", { hash: "#count=1" }, async (page) => {
  const template = String(EXAMPLE["book.toml"])
    .replace(/count = \d+/g, "count = 4")
    .replace(/^record = .*/m, "seed = 1");
  const files = { ...EXAMPLE, "book.toml": template };
  await give(page, button(page, "Open"), files);
  assertSameFiles(
    await bookAndCover(page),
    await commandLine(`sudokubook make --template book.toml ${NAMES}`, files),
  );
  await openTab(page, "How to print");
  const advice = await page.locator("#panel").innerText();
  assert.match(advice, /Binding: Paperback\. Ink: Black and white\./);
  assert.match(advice, /prices of December 2026, a copy costs \$2\.30 .* earns you \$3\.69/);
});

const FOR_SALE = { hash: "#template=paperback&cover=cover.pdf&count=30&clues=40&seed=1&qr=sudokupad" };

visit("a page brings its picture along, and IngramSpark asks for the spine", FOR_SALE, async (page) => {
  const files = {
    "introduction.md": EXAMPLE["introduction.md"],
    "lighthouse.svg": EXAMPLE["lighthouse.svg"],
  };
  const photograph = { "art.jpg": projectFile("tests/fixtures/pictures/quarters.jpg") };
  await give(page, page.locator("#front-choose"), files);
  await give(page, page.locator("#cover-image-choose"), photograph);
  assert.match(
    await page.locator(".warning").innerText(),
    /^The picture art\.jpg has 3 pixels an inch, and may print blurred/,
  );
  await choose(page, "Printed by", "IngramSpark");
  assert.match(await page.getByRole("alert").innerText(), /needs the spine.s width/);
  await type(page, "Width of the spine", "0.1in");
  const line = await shownCommand(page);
  assert.doesNotMatch(line, /lighthouse/);
  assertSameFiles(await bookAndCover(page), await commandLine(line, { ...files, ...photograph }));
});
