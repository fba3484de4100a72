// Tests that each purpose, set up through its controls, gives the command line's bytes.

import assert from "node:assert/strict";

import {
  assertSameFiles,
  bookAndCover,
  button,
  choose,
  commandLine,
  control,
  download,
  give,
  press,
  PUZZLES,
  settled,
  shownCommand,
  summary,
  tick,
  type,
  visit,
} from "./harness.js";

/** Checks that the page's choices mean these flags. The page shows the same flags, perhaps in another order. */
async function assertMeans(page, flags, files, inputs) {
  const shown = await shownCommand(page);
  const meaning = (line) =>
    line
      .replace(/ --seed \d+| -o \S+$/g, "")
      .split(" --")
      .sort();
  assert.deepEqual(meaning(shown), meaning(`sudokubook ${flags}`));
  assertSameFiles(files, await commandLine(shown, inputs));
}

/** A book keeps puzzles through changes, which flags alone do not. With a new seed, the two agree again. */
function drawAfresh(page) {
  return press(page, "New puzzles");
}

visit("on opening, the book of 100 puzzles is one click away", {}, async (page) => {
  assert.match(await summary(page), /^100 puzzles · \d+ pages · A4$/);
  assert.equal(await page.locator(".spread img").count(), 2);
  await assertMeans(page, "make --count 100", await download(page));
});

visit("a link fills the form", { hash: "#count=100&clues=44..26&per-page=4&seed=1" }, async (page) => {
  assert.equal(await control(page, "Puzzles a page").inputValue(), "4");
  const line = "sudokubook make --count 100 --clues 44..26 --per-page 4 --seed 1";
  assertSameFiles(await download(page), await commandLine(line));
});

visit("a booklet for home, folded on a one-sided printer", {}, async (page) => {
  await type(page, "Title", "Gran's puzzles");
  await type(page, "Number of puzzles", "24");
  await tick(page, "Fold and staple");
  await tick(page, "My printer prints on one side only");
  await drawAfresh(page);
  assert.match(await summary(page), /A5 · put A4 paper in the printer$/);
  await page.locator("#paper-help", { hasText: "A5 pages, printed two to a side on A4 paper." }).waitFor();
  const flags = `make --count 24 --title 'Gran'\\''s puzzles' --paper a5 --fold --manual-duplex`;
  await assertMeans(page, flags, await download(page, "Download fronts and backs"));
});

visit("a class", {}, async (page) => {
  await tick(page, "For a class");
  await type(page, "Number of sheets", "30");
  await choose(page, "Grid", "6 × 6");
  await choose(page, "Symbols", "Shapes");
  const files = { ...(await download(page)), ...(await download(page, "Answers")) };
  await assertMeans(page, "make --template worksheet --pages 30 --size 6 --symbols shapes", files);
});

visit("a class with a list of names", {}, async (page) => {
  const inputs = { "class.csv": "Name,Group\nAna,A\nZoë,C\nBen,B\n" };
  await tick(page, "For a class");
  await give(page, page.locator("#names-choose"), inputs);
  await choose(page, "Pictures", "Fruit");
  assert.match(await summary(page), /^12 puzzles · 3 pages/);
  const files = { ...(await download(page)), ...(await download(page, "Answers")) };
  await assertMeans(page, "make --template class --names class.csv --pictures fruit", files, inputs);
});

visit("a class whose names are typed", {}, async (page) => {
  const inputs = { "pupils.txt": "Ana\nZoë\n" };
  await tick(page, "For a class");
  await type(page, "Type or paste your pupils’ names", inputs["pupils.txt"]);
  assert.match(await summary(page), /^8 puzzles · 2 pages/);
  const files = await download(page);
  assert.match(await page.locator(".summary").textContent(), /other files too: Answers\./);
  Object.assign(files, await download(page, "Answers"));
  await assertMeans(page, "make --template class --names pupils.txt", files, inputs);
});

visit("a class with pictures of its own", { hash: "#template=worksheet&pages=1&size=4" }, async (page) => {
  const bar = (width) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0h${width}v4H0z"/></svg>`;
  const inFolder = (folder) => Object.fromEntries([1, 2, 3, 4].map((it) => [`${folder}${it}.svg`, bar(it)]));
  await give(page, button(page, "Use pictures of my own"), inFolder(""));
  const files = { ...(await download(page)), ...(await download(page, "Answers")) };
  await assertMeans(
    page,
    "make --template worksheet --pages 1 --size 4 --pictures pictures",
    files,
    inFolder("pictures/"),
  );
});

visit("a care home", {}, async (page) => {
  await tick(page, "Care home");
  await type(page, "The home’s name", "Rosewood");
  await type(page, "First date", "2027-01-04");
  await drawAfresh(page);
  const files = { ...(await download(page)), ...(await download(page, "Answers")) };
  await assertMeans(page, "make --template gentle --title Rosewood --start-date 2027-01-04", files);
});

visit("a puzzle a day", {}, async (page) => {
  const year = new Date().getFullYear() + 1;
  await tick(page, "A puzzle a day");
  await type(page, "Last date", `${year}-01-07`);
  await choose(page, "Answers", "With the next puzzle");
  await drawAfresh(page);
  const flags = `make --template daily --start-date ${year}-01-01 --end-date ${year}-01-07 --answers next`;
  await assertMeans(page, flags, await download(page));
});

visit("large print, where the paper is Letter", { locale: "en-US" }, async (page) => {
  await tick(page, "Large print");
  await tick(page, "Medium");
  await drawAfresh(page);
  await assertMeans(
    page,
    "make --template large-print --paper letter --difficulty easy,medium",
    await download(page),
  );
});

visit("a book to sell", {}, async (page) => {
  await tick(page, "Book to sell");
  await type(page, "Author", "Zoë");
  await tick(page, "Teal");
  await choose(page, "Page size", "8.5 × 11 in");
  await drawAfresh(page);
  const files = await bookAndCover(page);
  const flags =
    "make --template paperback --cover sudoku-cover.pdf --author 'Zoë' --cover-color teal --paper 8.5x11in";
  await assertMeans(page, flags, files);
});

visit("a newsletter", {}, async (page) => {
  await tick(page, "Newsletter");
  await type(page, "Width of each picture", "3in");
  const files = await download(page, "Download pictures");
  assert.equal(Object.keys(files).length, 9);
  await assertMeans(page, "export --count 4 --difficulty medium --format png --width 3in", files);
});

visit("one sheet for tonight", {}, async (page) => {
  await tick(page, "One sheet");
  assert.equal(await summary(page), "4 puzzles · 2 pages · A4");
  await assertMeans(page, "make --template one-sheet", await download(page));
});

visit("a magazine's page", {}, async (page) => {
  await tick(page, "Magazine");
  assert.equal(await page.locator(".spread .paper").first().locator(".puzzle").count(), 4);
  await assertMeans(page, "make --template magazine", await download(page));
});

visit("a course", {}, async (page) => {
  await tick(page, "A course");
  await tick(page, "Pencil marks in the empty cells");
  await drawAfresh(page);
  await assertMeans(page, "make --template course --candidates", await download(page));
});

visit("my own puzzles, pasted", {}, async (page) => {
  await tick(page, "My own puzzles");
  assert.equal(await page.locator(".spread").count(), 0);
  await type(page, "Paste your puzzles", PUZZLES[0]);
  await choose(page, "Puzzles a page", "1");
  await settled(page);
  await assertMeans(page, "make --from sudoku.txt --per-page 1", await download(page), {
    "sudoku.txt": PUZZLES[0],
  });
});

visit("own puzzles go along to a newsletter, and a purpose keeps its work", {}, async (page) => {
  await type(page, "Number of puzzles", "8");
  await tick(page, "My own puzzles");
  await type(page, "Paste your puzzles", PUZZLES[0]);
  await tick(page, "Newsletter");
  const pictures = await download(page, "Download pictures");
  await assertMeans(page, "export --format png --from sudoku.txt", pictures, { "sudoku.txt": PUZZLES[0] });
  await tick(page, "Book for home");
  assert.match(await summary(page), /^8 puzzles/);
});
