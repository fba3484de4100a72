// Tests the pocket booklet, the zine, and the bleed and crop marks for a copy shop.

import assert from "node:assert/strict";

import {
  assertSameFiles,
  bookAndCover,
  choose,
  commandLine,
  control,
  download,
  openTab,
  press,
  shownCommand,
  summary,
  tick,
  type,
  visit,
} from "./harness.js";

const SMALL = { hash: "#count=4&difficulty=easy&seed=1" };

/** Returns the steps under "How to print", each with whether it has a drawing. */
async function steps(page) {
  await openTab(page, "How to print");
  return page
    .locator(".steps li")
    .evaluateAll((all) =>
      all.map((it) => [it.querySelector("p").innerText, it.querySelector("svg") !== null]),
    );
}

function assertDrawnSteps(found, patterns) {
  assert.equal(found.length, patterns.length, found.join("\n"));
  for (const [index, [text, isDrawn]] of found.entries()) {
    assert.match(text, patterns[index]);
    assert.ok(isDrawn, text);
  }
}

visit("a pocket booklet is a purpose, and its page follows the printer's paper", SMALL, async (page) => {
  await tick(page, "Pocket booklet");
  assert.match(await summary(page), /^28 puzzles .* A6 · put A4 paper in the printer$/);
  await page.getByText("A6 pages, printed 4 to a side on A4 paper.").waitFor();
  assertSameFiles(await download(page), await commandLine(await shownCommand(page)));
  await choose(page, "Paper in the printer", "Letter");
  await tick(page, "My printer prints on one side only");
  assert.match(await summary(page), /Quarter Letter · put Letter paper in the printer$/);
  assertSameFiles(
    await download(page, "Download fronts and backs"),
    await commandLine(await shownCommand(page)),
  );
  const patterns = [/Pick Letter/, /fronts/, /long edge/, /backs/, /cut it in half/, /fold it/, /staples/];
  assertDrawnSteps(await steps(page), patterns);
});

visit("a folded book becomes a pocket booklet, and a plain book again", SMALL, async (page) => {
  await tick(page, "Fold and staple");
  await choose(page, "Paper in the printer", "A4");
  assert.match(await summary(page), /A6 · put A4 paper in the printer$/);
  assert.ok(await control(page.locator(".parts"), "Sheets").isChecked());
  const line = "sudokubook make --count 4 --difficulty easy --seed 1";
  assertSameFiles(await download(page), await commandLine(`${line} --fold --print-on a4`));
  await tick(page, "Fold and staple");
  assertSameFiles(await download(page), await commandLine(line));
});

visit("a zine is a purpose, with a drawing for each fold", SMALL, async (page) => {
  await tick(page, "Zine");
  assert.equal(await summary(page), "4 puzzles · 8 pages · A7 · put A4 paper in the printer");
  assertSameFiles(await download(page), await commandLine(await shownCommand(page)));
  await type(page, "Number of puzzles", "9");
  assert.match(await page.getByRole("alert").innerText(), /^A zine has 8 pages/);
  await press(page, "Set “Number of puzzles” to 5");
  assert.match(await summary(page), /^5 puzzles · 8 pages/);
  assertDrawnSteps(await steps(page), [/Pick A4/, /three times across/, /dashed line/, /a cross/, /a book/]);
});

visit("where Letter is used, both start on Letter", { ...SMALL, locale: "en-US" }, async (page) => {
  for (const purpose of ["Pocket booklet", "Zine"]) {
    await tick(page, purpose);
    assert.equal(await control(page, "Paper in the printer").inputValue(), "letter");
    assert.match(await summary(page), /put Letter paper in the printer$/);
  }
});

visit(
  "a link's sheet is kept anywhere",
  { hash: "#count=4&fold&print-on=a4", locale: "en-US" },
  async (page) => {
    assert.ok(await control(page, "Pocket booklet").isChecked());
    assert.match(await summary(page), /A6 · put A4 paper in the printer$/);
  },
);

visit("How to print offers bleed and crop marks for a copy shop", SMALL, async (page) => {
  await openTab(page, "How to print");
  await press(page, "Add bleed and crop marks for a copy shop");
  assertDrawnSteps(await steps(page), [/crop marks and 3 mm of bleed/, /one side or on both/]);
  assert.ok(await control(page.locator(".parts"), "Sheets").isChecked());
  await openTab(page, "Basics");
  await type(page, "Bleed", "5mm");
  const line = "sudokubook make --count 4 --difficulty easy --seed 1 --bleed 5mm --crop-marks";
  assertSameFiles(await download(page), await commandLine(line));
});

const AT_A_COPY_SHOP = { hash: "#purpose=sell&count=30&clues=40&paper=a5&cover=c.pdf&seed=1" };

visit("a book to sell has a bleed of its own only without a built-in shop", AT_A_COPY_SHOP, async (page) => {
  await type(page, "Bleed", "3mm");
  await tick(page, "Crop marks");
  assertSameFiles(await bookAndCover(page), await commandLine(await shownCommand(page)));
  await choose(page, "Printed by", "Lulu");
  assert.equal(await control(page, "Bleed").count(), 0);
  assert.doesNotMatch(await shownCommand(page), /bleed|crop/);
});
