// Tests the editing of clues and sections, the preview, and undo.

import assert from "node:assert/strict";

import {
  assertSameFiles,
  button,
  choose,
  commandLine,
  control,
  download,
  follow,
  openTab,
  press,
  saved,
  savedPuzzles,
  settled,
  shownCommand,
  summary,
  tick,
  type,
  visit,
} from "./harness.js";

const SMALL = { hash: "#count=16&seed=1" };

function cluesOf(puzzles) {
  return puzzles.map((puzzle) => puzzle.replaceAll(".", "").length);
}

visit("a change of look keeps the puzzles, and New puzzles draws others", SMALL, async (page) => {
  const puzzles = await savedPuzzles(page);
  await type(page, "Title", "Winter");
  await choose(page, "Page size", "Letter");
  await tick(page, "Playful");
  assert.deepEqual(await savedPuzzles(page), puzzles);
  await press(page, "New puzzles");
  const others = await savedPuzzles(page);
  assert.equal(new Set([...puzzles, ...others]).size, 32);
  await press(page, "Undo");
  assert.deepEqual(await savedPuzzles(page), puzzles);
  await press(page, "Redo");
  assert.deepEqual(await savedPuzzles(page), others);
});

visit(
  "dragging on the chart gives each page exactly its clues",
  { hash: "#count=16&clues=36&seed=1" },
  async (page) => {
    await openTab(page, "Clues and sections");
    const at = async (bar, clues) => {
      const across = await page.locator(".chart rect[class^=level]").evaluateAll((parts) => {
        const middles = parts.map((part) => part.getBoundingClientRect()).map((box) => box.x + box.width / 2);
        return [...new Set(middles)];
      });
      const mark = await page
        .locator(".chart g", { hasText: String(clues) })
        .locator("line")
        .boundingBox();
      return [across[bar], mark.y + mark.height / 2];
    };
    const [from, to] = [await at(1, 40), await at(3, 30)];
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
    await settled(page);
    assert.equal(await control(page, "Clues").inputValue(), "36,40,35,30");
    assert.deepEqual(
      cluesOf(await savedPuzzles(page)),
      [36, 40, 35, 30].flatMap((clues) => Array(4).fill(clues)),
    );

    await page.getByRole("slider").focus();
    for (const key of ["Home", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    await settled(page);
    assert.match(
      await page.getByRole("slider").getAttribute("aria-valuetext"),
      /^Page \d+: 38 clues · (Easy|Medium)/,
    );
    await type(page, "Clues on the first page", "44");
    assert.equal(await control(page, "Clues").inputValue(), "44..30");
    await press(page, "New puzzles");
    assertSameFiles(await download(page), await commandLine(await shownCommand(page)));
  },
);

visit("a look is chosen, coloured and given words of the visitor's own", SMALL, async (page) => {
  await tick(page, "Playful");
  await openTab(page, "All settings");
  await page.locator("#color").getByLabel("Red").check();
  await type(page, "Top of each page", "Class 3 | {page}");
  await page.locator(".field:has(#caption)").getByLabel("Leave out").check();
  const line =
    "sudokubook make --count 16 --seed 1 --theme playful --color red --header 'Class 3 | {page}' --caption=";
  const book = await download(page);
  assertSameFiles(book, await commandLine(line));
  assertSameFiles(
    book,
    await commandLine("sudokubook make --template sudoku.toml", await saved(page, "template")),
  );
});

visit("sections are added, changed, moved and removed", SMALL, async (page) => {
  const names = () => page.locator(".card-name b").allInnerTexts();
  await openTab(page, "Clues and sections");
  assert.deepEqual(await names(), ["Easy", "Medium", "Hard", "Expert"]);
  await press(page, "Add a section");
  await type(page, "Title", "Crosses");
  await choose(page, "Kind of sudoku", "Diagonal sudoku");
  await press(page, "Move section 5 up");
  await press(page, "Remove section 1");
  assert.deepEqual(await names(), ["Medium", "Hard", "Crosses", "Expert"]);
  assert.match(await summary(page), /^24 puzzles/);
  const template = await saved(page, "template");
  assertSameFiles(await download(page), await commandLine(await shownCommand(page), template));
});

visit("the work survives a reload, and Undo goes back to it from a link", SMALL, async (page) => {
  await type(page, "Title", "Mine");
  const book = await download(page);
  await page.reload();
  await settled(page);
  assertSameFiles(await download(page), book);
  const address = page.url();
  await page.goto("about:blank");
  await page.goto(`${address}#count=4&title=Theirs`);
  await settled(page);
  assert.equal(await control(page, "Title").inputValue(), "Theirs");
  await press(page, "Undo");
  assertSameFiles(await download(page), book);
});

visit(
  "long work shows progress, leaves the pages free to turn, and can be cancelled",
  SMALL,
  async (page) => {
    const book = await download(page);
    await tick(page, "Expert");
    await control(page, "Number of puzzles").fill("50000");
    await page.locator("progress[value]").waitFor();
    await page.locator(".provisional").waitFor();
    while ((await button(page, "Previous").getAttribute("aria-disabled")) === null)
      await button(page, "Previous").click();
    await page.locator(".spread").getByAltText("Page 1", { exact: true }).waitFor();
    await press(page, "Cancel");
    assert.equal(await control(page, "Number of puzzles").inputValue(), "16");
    await tick(page, "Expert");
    assertSameFiles(await download(page), book);
  },
);

visit(
  "the preview turns, zooms, and shows a booklet's sheets",
  { hash: "#template=booklet&seed=1" },
  async (page) => {
    const shown = async () => {
      await settled(page);
      return page.locator(".spread img").evaluateAll((pictures) => pictures.map((picture) => picture.alt));
    };
    await press(page, "Page 1");
    assert.deepEqual(await shown(), ["Page 1"]);
    await press(page, "Next");
    assert.deepEqual(await shown(), ["Page 2", "Page 3"]);
    const { width } = await page.locator(".spread").boundingBox();
    await press(page, "Zoom in");
    assert.ok((await page.locator(".spread").boundingBox()).width > 1.4 * width);
    await page.getByRole("radio", { name: "Sheets" }).check();
    assert.deepEqual(await shown(), ["Sheet 1, front"]);
  },
);

visit(
  "each swatch has its cover's colour",
  { hash: "#purpose=sell&template=paperback&cover=&count=24&per-page=1" },
  async (page) => {
    const swatches = await page.locator(".swatch:not(.none)").all();
    assert.equal(swatches.length, 12);
    for (const swatch of swatches) {
      await swatch.check();
      await settled(page);
      const onTheCover = await page.locator(".spread img").evaluate(async (cover) => {
        await cover.decode();
        const canvas = new OffscreenCanvas(100, 100).getContext("2d");
        canvas.drawImage(cover, 0, 0, 100, 100);
        return `rgb(${canvas.getImageData(3, 3, 1, 1).data.slice(0, 3).join(", ")})`;
      });
      assert.equal(await swatch.evaluate((input) => getComputedStyle(input).backgroundColor), onTheCover);
    }
  },
);

visit("the advice on printing follows the choices", { hash: "#count=100&seed=1" }, async (page) => {
  const steps = () => page.locator(".steps").innerText();
  await openTab(page, "How to print");
  assert.match(await steps(), /Pick A4 paper.*Flip on long edge/s);
  await press(page, "Make it a folded booklet");
  assert.match(await steps(), /^Download.*Pick A4 paper.*Flip on short edge.*two staples/s);
  await follow(page, "count=100&seed=1&fold&per-page=1&signature=40");
  assert.match(await steps(), /too thick/);
  await press(page, "Fold it in bundles");
  assert.match(await steps(), /^Download.*Take 4 at a time/s);
});
