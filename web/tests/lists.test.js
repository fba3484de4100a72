// Tests the table in which a teacher corrects a list of names, and files that are not UTF-8.

import assert from "node:assert/strict";

import {
  assertSameFiles,
  button,
  choose,
  commandLine,
  control,
  download,
  drop,
  give,
  NARROW,
  projectFile,
  press,
  PUZZLES,
  savedRecord,
  settled,
  shownCommand,
  tick,
  type,
  visit,
} from "./harness.js";

const PASTE = "Type or paste your pupils’ names";

/** Returns the name and the grid's size on each sheet. */
async function sheets(page) {
  const { sections } = await savedRecord(page);
  return sections.map(({ puzzles: [{ name, puzzle }] }) => `${name} ${Math.sqrt(puzzle.length)}`);
}

function shownGrid(page, group) {
  return control(page, group).locator("option:checked").innerText();
}

visit("a teacher says which column is which, leaves a row out and picks the grids", {}, async (page) => {
  const list = "Year 2\nRuiz\tAna\tRed\nJones\tMrs\t\nLi\tBen\tBlue\nHall\tZoë\tred\n";
  await tick(page, "For a class");
  await type(page, PASTE, list);
  assert.match(await page.locator(".problem").innerText(), /which columns hold the names/);
  await choose(page, "Column 2", "Name");
  await page.getByRole("checkbox", { name: "Ana", exact: true }).waitFor();
  await choose(page, "Column 1", "Surname");
  await tick(page, "Mrs Jones");
  await choose(page, "Column 3", "Group");
  await choose(page, "Red (2 names)", "4 × 4 · step 1");
  await choose(page, "Blue (1 name)", "9 × 9 · step 3");
  assert.match(await page.locator(".name-list").innerText(), /3 names[^]*No sheet: Year 2/);
  assert.deepEqual(await sheets(page), ["Ana Ruiz 4", "Ben Li 9", "Zoë Hall 4"]);
  const files = { ...(await download(page)), ...(await download(page, "Answers")) };
  assertSameFiles(files, await commandLine(await shownCommand(page), { "pupils.txt": list }));

  // The rows may have moved, so none is left out any longer.
  await type(page, PASTE, list.replace("Jones\tMrs\t\n", ""));
  assert.deepEqual(await sheets(page), ["Ana Ruiz 4", "Ben Li 9", "Zoë Hall 4"]);
});

visit(
  "a pupil stays left out while the list is edited, and a wrong file changes nothing",
  {},
  async (page) => {
    await tick(page, "For a class");
    await type(page, PASTE, "Ana\nBen\nCara");
    await tick(page, "Ben");
    await type(page, PASTE, "Zoe\nAna\nBen\nCara\nDan");
    const expected = ["Zoe 6", "Ana 6", "Cara 6", "Dan 6"];
    assert.deepEqual(await sheets(page), expected);
    await drop(page, { "note.txt": "Dear all, we are off to the museum on Monday." });
    await button(page.getByRole("dialog", { name: "Where does note.txt belong?" }), "Cancel").click();
    await drop(page, { "book.pdf": "%PDF-1.7\n\0" });
    await page.getByText("No puzzles or names could be read from book.pdf").waitFor();
    assert.deepEqual(await sheets(page), expected);
  },
);

visit("names with commas between them", { viewport: NARROW }, async (page) => {
  await tick(page, "For a class");
  await type(page, PASTE, "Ana, José, Zoë, Sam\nChloé, Mo\n");
  await control(page, "Column 4").waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await tick(page, "Every cell is a name");
  await tick(page, "José");
  assert.deepEqual(await sheets(page), ["Ana 6", "Zoë 6", "Sam 6", "Chloé 6", "Mo 6"]);
});

visit("a grid that overrules the groups says so, and can be taken back", {}, async (page) => {
  await tick(page, "For a class");
  await type(page, PASTE, "Name,Group\nAna,A\nBen,D\n");
  assert.equal(await shownGrid(page, "D (1 name)"), "9 × 9 · step 3");
  await choose(page, "Grid", "6 × 6");
  assert.deepEqual(await sheets(page), ["Ana 6", "Ben 6"]);
  await press(page, "Give each group its own grid");
  assert.deepEqual(await sheets(page), ["Ana 4", "Ben 9"]);
  await choose(page, "Grid", "6 × 6");
  await choose(page, "Grid", "As each group says");
  assert.deepEqual(await sheets(page), ["Ana 4", "Ben 9"]);
});

visit("a dropped list gives named sheets, and dropped puzzles do not", {}, async (page) => {
  await drop(page, { "class.xlsx": projectFile("tests/fixtures/lists/hidden.xlsx") });
  assert.deepEqual(await sheets(page), ["Marta Quill 6", "Theo Oakden 6"]);
  await page.getByText("Hidden rows were not read: 1").waitFor();
  await drop(page, { "mine.csv": `name,puzzle\nMonday,${PUZZLES[0]}\n` });
  assert.ok(await control(page, "My own puzzles").isChecked());
});

visit("a Spanish class letter is not taken for a level", { locale: "es-ES" }, async (page) => {
  await drop(page, { "clase.csv": "Apellidos;Nombre;Grupo\nRuiz Gil;Ana;A\n" });
  assert.match(await page.locator(".problem").innerText(), /la clase o niveles de sudoku/);
  await page.locator(".problem button").first().click();
  await settled(page);
  assert.equal(await shownGrid(page, "Todos (1 nombre)"), "6 × 6 · paso 3");
});

visit("one click reads a file that is not UTF-8", {}, async (page) => {
  await tick(page, "For a class");
  await give(page, page.locator("#names-choose"), {
    "klasa.txt": projectFile("tests/fixtures/lists/polish.txt"),
  });
  await press(page, "Łukasz Wąs");
  assert.deepEqual(await sheets(page), ["Łukasz Wąs 6", "Zofia Żak 6"]);

  await drop(page, { "mine.toml": Buffer.from('title = "Año"\ncount = 2', "latin1") });
  await button(page, "Año").click();
  await page.waitForFunction(() => document.querySelector("#title")?.value === "Año");
});
