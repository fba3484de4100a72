// Tests errors and warnings: their words in each language, their fixes, and where they are shown.

import assert from "node:assert/strict";

import {
  button,
  choose,
  control,
  follow as followLink,
  give,
  projectFile,
  openTab,
  PHONE,
  press,
  PUZZLES,
  settled,
  summary,
  tick,
  type,
  visit,
  WIDE,
} from "./harness.js";

const OTHER_LANGUAGES = ["es", "fr", "de", "pt", "it"];
const SPANISH = JSON.parse(projectFile("web/src/words/es.json"));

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
  assert.match(await page.getByRole("alert").innerText(), /line 2.*multiple solutions/is);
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

/** Each of these links gives an error or a warning. */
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
  fewerThanSections: "count=2&difficulty=easy,medium,hard",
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
  noPuzzle: { "a.json": "{}" },
  clash: { "a.txt": "11".padEnd(81, ".") },
  manySolutions: { "a.txt": "12".padEnd(81, ".") },
  noSolution: { "a.txt": PUZZLES[0].replace("2.", "29") },
  faults: { "a.txt": ["11", "22"].map((start) => start.padEnd(81, ".")).join("\n") },
  cells: { "a.txt": PUZZLES[0].slice(1) },
  missingFile: { "a.toml": 'font = "otra.ttf"' },
  badFont: { "a.ttf": "OTTO" },
};

/** These words are common in English messages, and are not words in any of the other languages. */
const ENGLISH_WORDS =
  /(?<![\p{L}{])(the|is|not|and|with|of|too|cannot|than|this|that|which|only|needs)(?![\p{L}}])/iu;

function follow(page, fields) {
  return followLink(page, `count=4&seed=1&${fields}`);
}

/** Returns the text of all errors and warnings, with their buttons. */
async function messages(page) {
  return (await page.locator(".problem, .warning").allInnerTexts()).join("\n");
}

function assertTranslated(text, name) {
  assert.notEqual(text, "", name);
  assert.doesNotMatch(text, ENGLISH_WORDS, `${name}: ${text}`);
  assert.doesNotMatch(text, /--[a-z]/, `${name}: ${text}`);
}

const IN_SPANISH = { hash: "#count=4", locale: "es-ES" };

visit("no English is left in a Spanish error or warning about settings", IN_SPANISH, async (page) => {
  await openTab(page, SPANISH["tab.all"]);
  for (const [name, fields] of Object.entries(LINKS)) {
    await follow(page, fields);
    assertTranslated(await messages(page), name);
  }
});

visit("no English is left in a Spanish error about a file", IN_SPANISH, async (page) => {
  for (const [name, files] of Object.entries(FILES)) {
    await follow(page, "");
    await give(page, button(page, SPANISH["action.open"]), files);
    assertTranslated(await messages(page), name);
  }
});

visit("a Spanish error names settings by their labels", IN_SPANISH, async (page) => {
  await follow(page, LINKS.fewerThanSections);
  assert.equal(
    await page.getByRole("alert").locator("p").first().innerText(),
    "Con 2 en «Número de sudokus» no alcanza para 3 secciones.",
  );
});

for (const name of ["perPage", "narrowMargin"]) {
  // The book's language is fixed, so choosing the page's language builds no new book.
  const hash = `#count=4&seed=1&lang=en-GB&${LINKS[name]}`;
  visit(`the message ${name} is reworded in every language`, { hash }, async (page) => {
    await openTab(page, "All settings");
    const seen = new Set([await messages(page)]);
    for (const lang of OTHER_LANGUAGES) {
      await page.locator(".language").selectOption(lang);
      await settled(page);
      assertTranslated(await messages(page), lang);
      seen.add(await messages(page));
    }
    assert.equal(seen.size, OTHER_LANGUAGES.length + 1);
  });
}

/** Checks that the element is inside the viewport, and that nothing covers it. */
async function assertInView(locator) {
  const isInView = await locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
  });
  assert.ok(isInView, String(locator));
}

for (const [screen, viewport] of Object.entries({ phone: PHONE, desktop: WIDE })) {
  const options = { hash: "#count=4&seed=1", viewport };

  visit(`on a ${screen}, a warning appears in view by the control just used`, options, async (page) => {
    await openTab(page, "All settings");
    await type(page, "Margin", "4mm");
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    await assertInView(page.locator(".field:has(#margin) + .warning"));
    await assertInView(page.locator("#margin"));
    assert.match(await page.locator("#margin").getAttribute("aria-describedby"), /margin-warnings/);
  });

  visit(`on a ${screen}, a notice leads to a warning on another tab`, options, async (page) => {
    await follow(page, LINKS.narrowMargin);
    await assertInView(page.locator(".short-notice"));
    await press(page, "Show “Margin”");
    await assertInView(page.locator(".field:has(#margin) + .warning:focus"));
    await assertInView(page.locator("#margin"));
  });

  visit(`on a ${screen}, an error on another tab is shown by the main button`, options, async (page) => {
    await follow(page, LINKS.noUnit);
    await assertInView(page.locator(".actions .problem"));
    await press(page, "Show “Margin”");
    await assertInView(page.locator(".field:has(#margin) + .problem:focus"));
  });

  visit(`on a ${screen}, a message without a control is shown in full`, options, async (page) => {
    await follow(page, "nonsense=1");
    await assertInView(page.locator(".actions").getByRole("alert").filter({ hasText: "nonsense" }));
  });
}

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
