// Tests that variants and patterns, chosen by their pictures, give the command line's bytes.

import assert from "node:assert/strict";

import { assertSameFiles, button, commandLine, control, download, give, settled, visit } from "./harness.js";

const SMALL = { hash: "#count=2&difficulty=easy&seed=1" };
const FLAGS = "sudokubook make --count 2 --difficulty easy --seed 1";

async function inPictures(page, key, act) {
  await page.locator(`#${key} + button`).click();
  await act(page.getByRole("dialog"));
  await button(page, "Done").click();
  await settled(page);
}

function picture(dialog, group, name) {
  return dialog.getByRole("group", { name: group }).getByLabel(name, { exact: true });
}

visit("a variant and a second rule are chosen by their pictures", SMALL, async (page) => {
  await inPictures(page, "variant", async (dialog) => {
    const drawings = await dialog.locator(".gallery svg").evaluateAll((all) => all.map((it) => it.innerHTML));
    assert.ok(drawings.length > 20 && new Set(drawings).size === drawings.length);
    await picture(dialog, "Kind of sudoku", "Thermo sudoku").click();
    await picture(dialog, "Add a second rule", "Diagonal sudoku").click();
  });
  assert.equal(await control(page, "Kind of sudoku").inputValue(), "thermo+diagonal");
  assertSameFiles(await download(page), await commandLine(`${FLAGS} --variant thermo+diagonal`));
});

visit("a pattern is chosen by its picture, or is the visitor's own", SMALL, async (page) => {
  await inPictures(page, "pattern", (dialog) =>
    picture(dialog, "Picture made of the clues", "Heart").click(),
  );
  assertSameFiles(await download(page), await commandLine(`${FLAGS} --pattern heart`));
  const mask = { "mine.txt": "#.#.#.#.#\n.#.#.#.#.\n".repeat(4) + "#.#.#.#.#\n" };
  await inPictures(page, "pattern", (dialog) =>
    give(page, dialog.getByRole("button", { name: "Use a file of my own" }), mask),
  );
  assertSameFiles(await download(page), await commandLine(`${FLAGS} --pattern mine.txt`, mask));
});
