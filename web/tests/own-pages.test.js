// Tests typed pages, corrected and dropped files, and the names of downloads.

import assert from "node:assert/strict";

import {
  assertSameFiles,
  assertShelf,
  bookAndCover,
  button,
  choose,
  commandLine,
  control,
  download,
  drop,
  give,
  open,
  openTab,
  press,
  projectFile,
  reload,
  saved,
  settled,
  shownCommand,
  summary,
  tick,
  type,
  visit,
} from "./harness.js";

const SMALL = { hash: "#count=4&difficulty=easy&seed=1" };
const MAKE = "sudokubook make --count 4 --difficulty easy --seed 1";
const PHOTO = projectFile("tests/fixtures/pictures/quarters.jpg");

async function assertGives(page, flags, files) {
  assertSameFiles(await download(page), await commandLine(`${MAKE} ${flags}`, files));
}

async function answer(page, key) {
  await button(page.getByRole("dialog"), key).click();
  await settled(page);
}

visit("a dedication and an introduction are typed, and print as they were typed", SMALL, async (page) => {
  const dedication = "For <Ana> & {Ben},\n1. my *best* solvers";
  const introduction = "Dear | reader,\nhave **fun** [or not].\n\n    `Good` luck\\";
  await type(page, "Introduction", introduction);
  await type(page, "Dedication", dedication);
  const files = {
    "a.md": "<center>\n\nFor \\<Ana\\> \\& \\{Ben\\},\n1\\. my \\*best\\* solvers\n\n</center>",
    "b.md": "# Introduction\n\nDear \\| reader,<br>have **fun** \\[or not\\].\n\n\\`Good\\` luck\\\\",
  };
  await assertGives(page, "--front a.md --front b.md", files);
  await reload(page);
  assert.equal(await control(page, "Dedication").inputValue(), dedication);
  assert.equal(await control(page, "Introduction").inputValue(), introduction.replace("    ", ""));

  await type(page, "Dedication", "");
  await type(page, "Introduction", "Hola");
  await openTab(page, "All settings");
  await choose(page, "Language of the book", "Español");
  await assertGives(page, "--lang es --front b.md", { "b.md": "# Introducción\n\nHola" });
});

visit("a corrected page replaces the old one, and a second page is added", SMALL, async (page) => {
  await openTab(page, "All settings");
  const chooser = page.locator("#front-choose");
  await give(page, chooser, { "a.md": "# One\n\nTeh first." });
  await give(page, chooser, { "b.md": "# Two" });
  await give(page, chooser, { "a.md": "# One\n\nThe first." });
  await assertGives(page, "--front a.md --front b.md", { "a.md": "# One\n\nThe first.", "b.md": "# Two" });
  await drop(page, { "b (1).md": "# Second" });
  await give(page, button(page, "Replace a.md"), { "final.md": "# First" });
  await assertGives(page, "--front final.md --front b.md", { "final.md": "# First", "b.md": "# Second" });
});

visit("a template's pages and excluded records stay when others are added", SMALL, async (page) => {
  const first = await saved(page, "record");
  await press(page, "New puzzles");
  const { "sudoku.json": second } = await saved(page, "record");
  const template = 'count = 4\nseed = 1\ndifficulty = "easy"\nfront = "pages/a.md"\nexclude = "sudoku.json"';
  await open(page, { "book.toml": template, "a.md": "# One", ...first });
  await openTab(page, "All settings");
  await give(page, page.locator("#front-choose"), { "b.md": "# Two" });
  await give(page, page.locator("#exclude-choose"), { "sudoku.json": second });
  const names = await page.locator(".file > span").allInnerTexts();
  assert.deepEqual(names, ["sudoku.json", "sudoku-2.json", "a.md", "b.md"]);
  assert.equal(await page.locator(".problem").count(), 0);
});

visit("the page asks where a dropped page or photograph belongs", SMALL, async (page) => {
  const files = { "thanks.md": "# Thanks\n\n![](me.jpg)", "me.jpg": PHOTO };
  await drop(page, files);
  await page.getByRole("dialog", { name: "Where does thanks.md belong?" }).waitFor();
  await answer(page, "Your pages after the answers");
  await assertGives(page, "--back thanks.md", files);

  await drop(page, { "art.jpg": PHOTO });
  await answer(page, "Cancel");
  await assertGives(page, "--back thanks.md", files);
  await drop(page, { "art.jpg": PHOTO });
  await answer(page, "Picture for the front cover");
  const line = `${MAKE} --back thanks.md --cover-image art.jpg --cover sudoku-cover.pdf`;
  assertSameFiles(await bookAndCover(page), await commandLine(line, { ...files, "art.jpg": PHOTO }));
  await assertShelf(page, ["Book for home"]);
});

visit("a file that is dropped on a control goes to that control", SMALL, async (page) => {
  await openTab(page, "All settings");
  await drop(page, { "hello.md": "# Hello" }, "#back-choose");
  await assertGives(page, "--back hello.md", { "hello.md": "# Hello" });
});

visit(
  "downloads are named after the book, whose ISBN is among the basics",
  { hash: "#template=paperback&cover&count=30&clues=40&per-page=1&seed=1&volume=2" },
  async (page) => {
    await type(page, "Title", "Gran’s “Big” Book");
    await type(page, "ISBN", "978-0-00-000000-2");
    const files = await bookAndCover(page);
    assert.deepEqual(Object.keys(files), ["grans-big-book-2.pdf", "grans-big-book-2-cover.pdf"]);
    assertSameFiles(files, await commandLine(await shownCommand(page)));
    const others = { ...(await saved(page, "record")), ...(await saved(page, "template")) };
    assert.deepEqual(Object.keys(others), ["grans-big-book-2.json", "grans-big-book-2.toml"]);
  },
);

visit(
  "a puzzle a day can be had as pictures",
  { hash: "#template=daily&start-date=2027-01-04&end-date=2027-01-06&paper=a5&seed=1" },
  async (page) => {
    const book = await download(page);
    await tick(page, "A picture for each day, in place of a book");
    assert.equal(await summary(page), "3 puzzles · 6 pictures");
    const line = "sudokubook export --template daily --start-date 2027-01-04 --end-date 2027-01-06 --seed 1";
    assertSameFiles(
      await download(page, "Download pictures"),
      await commandLine(`${line} --format png -o days`),
    );
    await tick(page, "A picture for each day, in place of a book");
    assertSameFiles(await download(page), book);
  },
);

visit("the preview turns to a dedication as it is typed", { hash: "#count=40&seed=1" }, async (page) => {
  await type(page, "Title", "Winter");
  await type(page, "Dedication", "For Ana");
  const shown = await page.locator(".spread img").evaluateAll((pictures) => pictures.map(({ alt }) => alt));
  assert.deepEqual(shown, ["Page 2", "Page 3"]);
});
