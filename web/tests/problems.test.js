// Errors, in the page's words and with their ways out.

import assert from "node:assert/strict";

import {
  button,
  choose,
  control,
  give,
  ofTheProject,
  openTab,
  press,
  PUZZLES,
  settled,
  summary,
  tick,
  type,
  visit,
} from "./harness.js";

const SPANISH = JSON.parse(ofTheProject("web/src/words/es.json"));

visit(
  "an error stands beside its control, keeps the preview, and has a way out",
  { hash: "#count=8&seed=1" },
  async (page) => {
    await choose(page, "Page size", "A6");
    const before = await summary(page);
    await choose(page, "Puzzles a page", "12");
    const problem = page.locator(".field:has(#per-page) + .problem");
    assert.match(await problem.innerText(), /12 puzzles a page do not fit on A6\./);
    assert.doesNotMatch(await problem.innerText(), /--/);
    assert.equal(await control(page, "Puzzles a page").getAttribute("aria-invalid"), "true");
    assert.equal(await summary(page), before);
    assert.ok((await page.locator(".spread img").count()) > 0);

    // The old book is not handed over as if it were the new one.
    await press(page, "Download PDF");
    assert.ok(await problem.evaluate((element) => element === document.activeElement));
    await press(page, "Set “Puzzles a page” to 2");
    assert.equal(await page.locator(".problem").count(), 0);
    assert.equal(await control(page, "Puzzles a page").inputValue(), "2");
  },
);

visit("a link that gives no book has a way out too", { hash: "#count=abc" }, async (page) => {
  await press(page, "Reset “Number of puzzles”");
  assert.match(await summary(page), /^100 puzzles/);
});

visit("a faulty puzzle among the visitor's own is named, and can be skipped", {}, async (page) => {
  await tick(page, "My own puzzles");
  await type(page, "Paste your puzzles", `${PUZZLES[0]}\n${"12".padEnd(81, ".")}`);
  assert.match(await page.getByRole("alert").innerText(), /Line 2.*more than one solution/s);
  await press(page, "Turn on “Skip faulty puzzles”");
  assert.match(await summary(page), /^1 puzzle /);
  assert.match(await page.locator(".warning").innerText(), /^Skipped 1 of the 2 puzzles/);
});

visit("a section's error stands in its card", { hash: "#count=16&seed=1" }, async (page) => {
  await openTab(page, "Clues and sections");
  await page.locator("#section-2").click();
  await type(page, "Number of puzzles", "many");
  assert.match(await page.locator(".card:nth-child(2) .problem").innerText(), /whole number/);
  await press(page, "Go back to the last book");
  assert.equal(await control(page, "Number of puzzles").inputValue(), "4");
});

/** What brings each message about. If the engine's wording changes, its pattern must follow. */
const LINKS = {
  whole: "count=ten",
  number: "per-page=many",
  noUnit: "margin=3",
  badValue: "paper=3x",
  range: "line-width=9mm",
  noPuzzles: "count=0",
  fewestClues: "clues=10",
  tooFewClues: "size=12&clues=20",
  tooManyClues: "clues=90",
  clueRange: "clues=91",
  clueValues: "clues=40,34,28",
  notFound: "size=6&clues=33&difficulty=expert",
  perPage: "per-page=30",
  answersPerPage: "answers-per-page=99",
  noFit: "margin=90mm",
  smallCells: "per-page=31",
  smallForType: "min-type=60pt",
  largerPaper: "margin=91mm",
  noCharacter: "title=日",
  level: "size=4&difficulty=hard",
  technique: "size=4&technique=naked-pair",
  techniqueLevel: "technique=x-wing&difficulty=easy",
  kind: "size=7",
  shapes: "symbols=shapes",
  wordLength: "symbols=gato",
  letterTwice: "symbols=hello",
  shopFewPages: "printer=kdp",
  shopTrim: "printer=kdp&paper=a6",
  shopFolded: "printer=kdp&fold",
  needsFold: "manual-duplex",
  needsShop: "stock=cream",
  field: "caption={x}",
  fields: "header={y}",
  longLine: `footer=${"W".repeat(200)}`,
  plainTheme: "template=large-print&per-page=12&min-type=5pt",
  shopColor: "printer=lulu&color=red",
  narrowMargin: "margin=4mm",
  noCover: "printer=lulu&cover-color=red",
  onePageRamp: "count=1&clues=40..30",
  idle: "sheets&volume=2",
  cluePages: "clues=40x3,28",
  blankSpine: `printer=kdp&cover&count=80&per-page=1&size=4&title=${"Largo ".repeat(40)}`,
};
const FILES = {
  noPuzzle: { "a.txt": "hola" },
  clash: { "a.txt": "11".padEnd(81, ".") },
  manySolutions: { "a.txt": "12".padEnd(81, ".") },
  noSolution: { "a.txt": PUZZLES[0].replace("2.", "29") },
  faults: { "a.txt": ["11", "22"].map((start) => start.padEnd(81, ".")).join("\n") },
  cells: { "a.txt": PUZZLES[0].slice(1) },
  missingFile: { "a.toml": 'font = "otra.ttf"' },
  badFont: { "a.ttf": "OTTO" },
};

async function assertSaid(page, name) {
  const pattern = SPANISH[`message.${name}`].replace(/[.?()]/g, "\\$&").replace(/\{\w+\}/g, ".+");
  assert.match(
    (await page.locator(".problem, .warning").allInnerTexts()).join("\n"),
    new RegExp(pattern),
    name,
  );
}

visit(
  "the engine's common messages come in the page's language",
  { hash: "#count=4", locale: "es-ES" },
  async (page) => {
    const follow = async (fields) => {
      await page.evaluate((hash) => {
        location.hash = hash;
        return new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      }, `count=4&seed=1&${fields}`);
      await settled(page);
    };
    for (const [name, fields] of Object.entries(LINKS)) {
      await follow(fields);
      await assertSaid(page, name);
    }
    for (const [name, files] of Object.entries(FILES)) {
      await follow("");
      await give(page, button(page, SPANISH["action.open"]), files);
      await assertSaid(page, name);
    }
  },
);

visit(
  "drawn clues can be fitted to fewer pages",
  { hash: "#count=20&clues=44,40,36,32,28&seed=1" },
  async (page) => {
    await type(page, "Number of puzzles", "12");
    await press(page, "Fit the clues to 3 pages");
    await openTab(page, "Clues and sections");
    assert.equal(await control(page, "Clues").inputValue(), "44,36,28");
  },
);
