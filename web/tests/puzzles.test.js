// Tests the editing of single puzzles, and records as books.

import assert from "node:assert/strict";

import {
  assertSameFiles,
  assertShelf,
  bookAndCover,
  button,
  commandLine,
  control,
  download,
  editPuzzle,
  give,
  inShareDialog,
  open,
  openTab,
  press,
  projectFile,
  PUZZLES,
  reload,
  saved,
  savedPuzzles,
  savedRecord,
  settled,
  summary,
  type,
  visit,
  waitUntilOpened,
} from "./harness.js";

const SMALL = { hash: "#count=8&difficulty=medium&per-page=4&seed=1" };
const TARGET = "Move it to number";
const OWN = "Paste a puzzle of your own";

function changedPlaces(before, after) {
  assert.equal(after.length, before.length);
  return after.flatMap((puzzle, index) => (puzzle === before[index] ? [] : [index + 1]));
}

function facts(page, number) {
  return button(page, `Change puzzle ${number}`).getAttribute("title");
}

function seedCheck(page) {
  return inShareDialog(page, () => page.locator("#seed-check:not([aria-busy=true])").innerText());
}

const EVERY_LEVEL = {
  hash: "#section=count%3D1%26difficulty%3Deasy&section=count%3D1%26difficulty%3Dmedium&section=count%3D1%26difficulty%3Dextreme&per-page=4&seed=1",
};

visit(
  "a puzzle can be made easier or harder only if its kind has such a level",
  EVERY_LEVEL,
  async (page) => {
    const found = [];
    for (const number of [1, 2, 3]) {
      await button(page, `Change puzzle ${number}`).click();
      found.push([
        await button(page, "Make it easier").isEnabled(),
        await button(page, "Make it harder").isEnabled(),
      ]);
      await press(page, "Close");
    }
    assert.deepEqual(found, [
      [false, true],
      [true, true],
      [true, false],
    ]);
  },
);

visit("a puzzle is replaced, made easier and made harder, and no other changes", SMALL, async (page) => {
  assert.match(await seedCheck(page), /^All of these give the very same puzzles/);
  const first = await savedPuzzles(page);
  const asked = await facts(page, 2);
  await editPuzzle(page, 2, "Replace it");
  assert.equal(await facts(page, 2), asked);
  const second = await savedPuzzles(page);
  assert.deepEqual(changedPlaces(first, second), [2]);
  assert.match(await seedCheck(page), /^Only the record has these very puzzles/);
  await editPuzzle(page, 3, "Make it easier");
  await editPuzzle(page, 4, "Make it harder");
  assert.match(`${await facts(page, 3)} ${await facts(page, 4)}`, /^Easy .* Hard /);
  const third = await savedPuzzles(page);
  assert.deepEqual(changedPlaces(second, third), [3, 4]);

  for (let step = 0; step < 3; step++) await press(page, "Undo");
  assert.deepEqual(await savedPuzzles(page), first);
  for (let step = 0; step < 3; step++) await press(page, "Redo");
  await type(page, "Title", "Proofed");
  await reload(page);
  assert.deepEqual(await savedPuzzles(page), third);
  const line = "sudokubook make --from proofed.json -o proofed.pdf";
  assertSameFiles(await download(page), await commandLine(line, await saved(page, "record")));
});

visit("puzzles are moved, swapped, removed and pasted, and each is undone", SMALL, async (page) => {
  const puzzles = await savedPuzzles(page);
  const [a, b, c, d, e, f, g, h] = puzzles;
  const edits = [
    ["Move", { [TARGET]: 6 }, [a, c, d, e, f, b, g, h]],
    ["Swap the two", { [TARGET]: 8 }, [a, h, c, d, e, f, g, b]],
    ["Remove it", {}, [a, c, d, e, f, g, h]],
    ["Put it in this place", { [OWN]: PUZZLES[0] }, [a, PUZZLES[0], c, d, e, f, g, h]],
    ["Insert it before", { [OWN]: PUZZLES[0] }, [a, PUZZLES[0], b, c, d, e, f, g, h]],
  ];
  for (const [action, fields, expected] of edits) {
    await editPuzzle(page, 2, action, fields);
    assert.deepEqual(await savedPuzzles(page), expected, action);
    await press(page, "Undo");
    assert.deepEqual(await savedPuzzles(page), puzzles, action);
  }
});

visit("an edit that cannot be made says why, and changes nothing", SMALL, async (page) => {
  const book = await download(page);
  const refusals = [
    ["Move", { [TARGET]: 99 }, /99/],
    ["Swap the two", { [TARGET]: "two" }, /Type the number of another puzzle/],
    ["Put it in this place", { [OWN]: "12".padEnd(81, ".") }, /multiple solutions/],
    ["Insert it before", { [OWN]: "hello" }, /no puzzle/i],
  ];
  for (const [action, fields, cause] of refusals) {
    await editPuzzle(page, 1, action, fields);
    assert.match(await page.getByRole("dialog").getByRole("alert").innerText(), cause);
    await press(page, "Close");
  }
  assertSameFiles(await download(page), book);
});

visit("a puzzle is reached and replaced by keyboard, and keeps the focus", SMALL, async (page) => {
  const before = await savedPuzzles(page);
  await page.locator(".stage").focus();
  for (const key of ["Tab", "Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await waitUntilOpened(page, () => page.keyboard.press("Enter"));
  await page.locator("#puzzle-2:focus").waitFor();
  assert.deepEqual(changedPlaces(before, await savedPuzzles(page)), [2]);
});

visit("each button lies over its own grid", SMALL, async (page) => {
  await page.locator(".puzzle").first().waitFor();
  const darkest = await page.locator(".puzzle").evaluateAll((buttons) =>
    Promise.all(
      buttons.map(async (button) => {
        const picture = button.parentElement.querySelector("img");
        await picture.decode();
        const canvas = new OffscreenCanvas(1000, 1000).getContext("2d");
        canvas.drawImage(picture, 0, 0, 1000, 1000);
        const [left, top, width, height] = ["left", "top", "width", "height"].map(
          (side) => parseFloat(button.style[side]) * 10,
        );
        const corners = [
          [left, top],
          [left + width, top + height],
        ];
        return corners.map(([x, y]) => Math.min(...canvas.getImageData(x - 3, y - 3, 6, 6).data));
      }),
    ),
  );
  assert.ok(darkest.length >= 4 && darkest.flat().every((grey) => grey < 128), String(darkest));
});

visit("moving or removing a section keeps the other puzzles", { hash: "#count=16&seed=1" }, async (page) => {
  await editPuzzle(page, 6, "Replace it");
  const puzzles = await savedPuzzles(page);
  await openTab(page, "Clues and sections");
  await press(page, "Move section 4 up");
  await press(page, "Remove section 1");
  assert.deepEqual(
    await savedPuzzles(page),
    [4, 12, 8].flatMap((first) => puzzles.slice(first, first + 4)),
  );
});

visit("a change that replaces puzzles says how many", SMALL, async (page) => {
  await openTab(page, "Clues and sections");
  await type(page, "Clues", "36,30");
  await type(page, "Clues", "36,32");
  assert.match(await page.locator(".remark").innerText(), /^This change replaces 4 puzzles, and keeps 4\./);
  await press(page, "Undo that");
  assert.equal(await control(page, "Clues").inputValue(), "36,30");
});

const FILES = {
  "dedication.md": "<center>For Ana</center>",
  "art.jpg": projectFile("tests/fixtures/pictures/quarters.jpg"),
};
const FOR_SALE =
  "sudokubook make --printer kdp --paper 6x9in --count 24 --per-page 1 --difficulty easy,medium --title Winter";

visit("an opened record is a book with its sections, files and cover", SMALL, async (page) => {
  const flags = "--front dedication.md --cover-image art.jpg --isbn 9780000000002 --cover winter-cover.pdf";
  const { "book.zip": record, ...files } = await commandLine(
    `${FOR_SALE} ${flags} --record book.zip -o winter.pdf`,
    FILES,
  );
  await open(page, { "book.zip": record });
  assertSameFiles(await bookAndCover(page), files);
  const puzzles = await savedPuzzles(page);
  const again = "sudokubook make --from winter-record.zip --cover winter-cover.pdf -o winter.pdf";
  assertSameFiles(files, await commandLine(again, await saved(page, "record")));

  assert.equal(await control(page, "Dedication").inputValue(), FILES["dedication.md"]);
  await type(page, "Dedication", "<center>For Ben</center>");
  assert.deepEqual(
    (await savedRecord(page)).files.flatMap(({ text }) => text ?? []),
    ["<center>For Ben</center>"],
  );
  await press(page, "Remove dedication.md");
  await press(page, "Remove art.jpg");
  await type(page, "ISBN", "");
  const { "winter.json": plain } = await saved(page, "record");
  assert.doesNotMatch(String(plain), /For Ben|art\.jpg|isbn/);
  assert.deepEqual(await savedPuzzles(page), puzzles);
  await openTab(page, "Clues and sections");
  assert.deepEqual(await page.locator(".card-name b").allInnerTexts(), ["Easy", "Medium"]);
});

visit(
  "the next volume is another book, with none of the earlier puzzles",
  { hash: "#count=4&difficulty=easy&title=Winter&volume=1&isbn=9780000000002&seed=1" },
  async (page) => {
    await type(page, "Dedication", "For Ana");
    const puzzles = await savedPuzzles(page);
    for (const volume of ["2", "3"]) {
      await waitUntilOpened(page, () => button(page, "Next volume").click());
      assert.equal(await control(page, "Volume").inputValue(), volume);
      puzzles.push(...(await savedPuzzles(page)));
    }
    assert.equal(new Set(puzzles).size, 12);
    assert.equal(await control(page, "Dedication").inputValue(), "For Ana");
    assert.equal(await control(page, "ISBN").count(), 0);
    await assertShelf(page, ["Winter 1", "Winter 2", "Winter 3"]);
  },
);

visit("a damaged record says why, and leaves the shelf as it was", SMALL, async (page) => {
  const { "sudoku.json": record } = await saved(page, "record");
  await open(page, { "cut.json": record.subarray(0, record.length - 40) });
  await settled(page);
  assert.match(await page.getByRole("alert").innerText(), /cut\.json/);
  await press(page, "Undo");
  assert.match(await summary(page), /^8 puzzles/);
  await assertShelf(page, ["Book for home"]);
});

visit("a section takes its puzzles from a file, beside generated ones", SMALL, async (page) => {
  const puzzles = await savedPuzzles(page);
  await openTab(page, "Clues and sections");
  await press(page, "Add a section");
  await give(page, page.locator("#section-2-from-choose"), { "mine.txt": PUZZLES.join("\n") });
  await page.locator(".summary", { hasText: /^10 puzzles/ }).waitFor();
  assert.deepEqual(await savedPuzzles(page), [...puzzles, ...PUZZLES]);
});

visit("loose pictures keep their puzzles, and their record opens again", SMALL, async (page) => {
  const line = "sudokubook export --count 2 --format png --width 30mm --record days.json -o days";
  const { "days.json": record, ...pictures } = await commandLine(line);
  await open(page, { "days.json": record });
  await reload(page);
  assertSameFiles(await download(page, "Download pictures"), pictures);
});

visit("a class's record opens with its pupils, and gives the next week's sheets", SMALL, async (page) => {
  await open(page, { "class.json": projectFile("tests/fixtures/1.1.0/records/class.json") });
  assert.ok(await control(page, "For a class").isChecked());
  const rows = async () => (await savedRecord(page)).sections.flatMap((section) => section.puzzles);
  const before = await rows();
  await waitUntilOpened(page, () => button(page, "Next volume").click());
  const after = await rows();
  assert.deepEqual(
    after.map(({ name }) => name),
    before.map(({ name }) => name),
  );
  assert.equal(new Set([...before, ...after].map(({ puzzle }) => puzzle)).size, 2 * before.length);
});

visit(
  "the form has the true count after a removal, and the old count can be had again",
  { hash: "#count=12&seed=1" },
  async (page) => {
    await editPuzzle(page, 5, "Remove it");
    const puzzles = await savedPuzzles(page);
    assert.equal(await control(page, "Number of puzzles").getAttribute("placeholder"), "11");
    assert.equal(await control(page, "Number of puzzles").inputValue(), "");
    await type(page, "Number of puzzles", "12");
    const more = await savedPuzzles(page);
    assert.equal(more.length, 12);
    assert.deepEqual(
      more.filter((puzzle) => puzzles.includes(puzzle)),
      puzzles,
    );
  },
);
