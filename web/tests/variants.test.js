// Tests that variants, patterns and covers, chosen by their pictures, give the command line's bytes.

import assert from "node:assert/strict";

import {
  assertSameFiles,
  bookAndCover,
  button,
  commandLine,
  control,
  download,
  give,
  settled,
  shownCommand,
  type,
  visit,
} from "./harness.js";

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
    await picture(dialog, "Kind of sudoku", "Thermo sudoku").click();
    await control(dialog, "Add a second rule").selectOption({ label: "Diagonal sudoku" });
  });
  assert.equal(await control(page, "Kind of sudoku").inputValue(), "thermo+diagonal");
  assertSameFiles(await download(page), await commandLine(`${FLAGS} --variant thermo+diagonal`));
});

/** Waits until each tile of a gallery shows its picture, and returns those as small bitmaps. */
async function bitmaps(dialog) {
  await dialog.locator(".gallery label:not(:has(img))").first().waitFor({ state: "detached" });
  return dialog.locator(".gallery img").evaluateAll(async (images) => {
    await Promise.all(images.map((image) => image.decode()));
    return images.map((image) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 100, height: 100 });
      canvas.getContext("2d").drawImage(image, 0, 0, 100, 100);
      return canvas.toDataURL();
    });
  });
}

visit("each variant has a picture of its own, under its family's heading", SMALL, async (page) => {
  const offered = await page.locator("#variant option").count();
  assert.ok(offered > 20);
  assert.equal(await page.locator("#variant optgroup[label=Lines] [value=thermo]").count(), 1);
  await inPictures(page, "variant", async (dialog) => {
    assert.equal(new Set(await bitmaps(dialog)).size, offered);
    assert.deepEqual(await dialog.getByRole("heading", { level: 3 }).allInnerTexts(), [
      "Classic, and extra regions",
      "Cages, dots and signs",
      "Lines",
      "Clues outside the grid",
      "Overlapping grids",
    ]);
  });
});

const FOR_SALE = { hash: "#template=paperback&count=30&clues=40&seed=1" };

visit("a cover's design is chosen from pictures of this book's cover", FOR_SALE, async (page) => {
  const shown = [];
  for (const title of ["Winter", "Spring"]) {
    await type(page, "Title", title);
    await inPictures(page, "cover-design", async (dialog) => {
      shown.push(await bitmaps(dialog));
      await dialog.getByRole("radio").nth(shown.length).click();
    });
  }
  // The theme's own design is one of the others.
  assert.ok(shown[0].length > 8 && new Set(shown[0]).size === shown[0].length - 1);
  assert.ok(shown[1].every((bitmap) => !shown[0].includes(bitmap)));
  const design = await page.locator("#cover-design option").nth(2).getAttribute("value");
  const line = await shownCommand(page);
  assert.ok(line.includes(`--cover-design ${design}`), line);
  assertSameFiles(await bookAndCover(page), await commandLine(line));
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
