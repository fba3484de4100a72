// Tests that templates, records, fonts and links pass between the page and the command line.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

import {
  assertSameFiles,
  button,
  choose,
  commandLine,
  control,
  download,
  downloaded,
  drop,
  give,
  inShareDialog,
  projectFile,
  open,
  openTab,
  PAGE,
  press,
  PUZZLES,
  reload,
  saved,
  savedPuzzles,
  settled,
  shownCommand,
  summary,
  type,
  visit,
} from "./harness.js";

const SMALL = { hash: "#count=8&seed=1" };
const TEMPLATE = `title = "Winter"
paper = "a5"
seed = 5
[[section]]
title = "Warming up"
count = 6
clues = "44..36"
[[section]]
variant = "jigsaw"
difficulty = ["easy", "medium"]
count = 4
`;

visit("a template passes both ways", SMALL, async (page) => {
  const files = { "winter.toml": TEMPLATE };
  await open(page, files);
  assertSameFiles(
    await download(page),
    await commandLine("sudokubook make --template winter.toml -o winter.pdf", files),
  );
  await type(page, "Number of puzzles", "20");
  await press(page, "New puzzles");
  const line = "sudokubook make --template winter.toml -o winter.pdf";
  assertSameFiles(await download(page), await commandLine(line, await saved(page, "template")));
});

visit("a record passes both ways, and fills the form", SMALL, async (page) => {
  const line =
    "sudokubook make --count 6 --variant killer --paper a5 --title Cages --record theirs.json -o cages.pdf";
  const { "theirs.json": record, ...book } = await commandLine(line);
  await open(page, { "theirs.json": record });
  assertSameFiles(await download(page), book);
  assert.equal(await control(page, "Title").inputValue(), "Cages");
  assert.equal(await control(page, "Page size").inputValue(), "a5");
  await choose(page, "Page size", "A4");
  assert.match(await summary(page), /A4$/);
  const again = await commandLine(
    "sudokubook make --from cages.json -o cages.pdf",
    await saved(page, "record"),
  );
  assertSameFiles(await download(page), again);
});

for (const release of ["1.0.0", "1.1.0", "2.0.0"])
  visit(`the records of release ${release} open with their puzzles`, SMALL, async (page) => {
    const folder = `tests/fixtures/${release}/records`;
    const names = readdirSync(new URL(`../../${folder}`, import.meta.url));
    assert.notDeepEqual(names, []);
    for (const name of names) {
      const record = projectFile(`${folder}/${name}`);
      await open(page, { [name]: record });
      const puzzles = JSON.parse(record).sections.flatMap((section) =>
        section.puzzles.map(({ puzzle }) => puzzle),
      );
      assert.deepEqual(await savedPuzzles(page), puzzles, name);
    }
  });

visit("dropped puzzles make a book, which survives a reload", SMALL, async (page) => {
  await drop(page, { "mine.txt": PUZZLES[0] });
  await reload(page);
  assert.deepEqual(await savedPuzzles(page), [PUZZLES[0]]);
});

visit("a font of the visitor's own sets the book", SMALL, async (page) => {
  const files = { "Mine.ttf": projectFile("fonts/Lato-Bold.ttf") };
  await openTab(page, "All settings");
  await give(page, page.locator("#font-choose"), files);
  const line = "sudokubook make --count 8 --seed 1 --font Mine.ttf";
  assertSameFiles(await download(page), await commandLine(line, files));
});

visit("a theme is saved, changed and dropped back, and brings its own font", SMALL, async (page) => {
  await openTab(page, "All settings");
  const field = page.locator(".field:has(#theme)");
  const copy = await downloaded(page, () => button(field, "Save a copy to change").click());
  const theme = String(copy["my-elegant.toml"]).replace('titles = "serif-bold"', 'titles = "Mine.ttf"');
  const files = { "my-elegant.toml": theme, "Mine.ttf": projectFile("fonts/Fredoka-SemiBold.ttf") };
  await open(page, { "my-elegant.toml": theme });
  assert.match(await page.getByRole("alert").innerText(), /needs files that have not been opened: Mine.ttf$/);
  await open(page, { "Mine.ttf": files["Mine.ttf"] });
  await page.locator(".problem").waitFor({ state: "detached" });
  const line = "sudokubook make --count 8 --seed 1 --theme my-elegant.toml";
  assertSameFiles(await download(page), await commandLine(line, files));
});

visit("a faulty template is named with its line, and costs nothing", SMALL, async (page) => {
  const book = await download(page);
  await open(page, { "bad.toml": 'title = "x"\nper-pag = 2' });
  assert.match(await page.getByRole("alert").innerText(), /^bad.toml, line 2/);
  assertSameFiles(await download(page), book);
});

visit(
  "a link carries sections, and gives the same book in another country",
  { ...SMALL, locale: "en-US" },
  async (page) => {
    await open(page, { "winter.toml": TEMPLATE });
    const book = await download(page);
    const link = await inShareDialog(page, () => page.locator("#shared-link").textContent());
    const abroad = await page.context().browser().newPage({ locale: "de-DE" });
    await abroad.goto(link);
    await settled(abroad);
    await abroad.locator(".language").focus();
    const [name] = await abroad.locator(".button.main").allInnerTexts();
    assertSameFiles(await download(abroad, name), book);
    await abroad.close();
  },
);

const HOSTILE = `<img src=x onerror=alert(1)></script>'"$(touch x.txt)\`{count}\\`;

visit(
  "a link's text stays text",
  { hash: `#count=4&seed=1&title=${encodeURIComponent(HOSTILE)}` },
  async (page) => {
    assert.equal(await control(page, "Title").inputValue(), HOSTILE);
    const book = await download(page);
    assertSameFiles(book, await commandLine(await shownCommand(page)));
    const template = await saved(page, "template");
    const stem = "img-src-x-onerror-alert-1-script-touch-x-txt-count";
    assertSameFiles(
      book,
      await commandLine(`sudokubook make --template ${stem}.toml -o ${stem}.pdf`, template),
    );
  },
);

visit(
  "a link sets settings and nothing else",
  { hash: "#count=4&from=a.txt&template=b.toml&theme=d.toml&record=../c.sh&<b>=1" },
  async (page) => {
    assert.match(await page.getByRole("alert").innerText(), /left out: from, template, theme, <b>$/);
    assert.deepEqual(Object.keys(await download(page, "All as a zip")), ["sudoku.pdf", "sudoku.json"]);
  },
);

visit("the page's policy forbids the network", SMALL, async (page) => {
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
  const allowed = sources.filter((source) => !/^'(none|sha256-.*)'$/.test(source));
  assert.match(policy, /^default-src 'none';/);
  assert.deepEqual([...new Set(allowed)], ["'wasm-unsafe-eval'", "blob:", "data:"]);
  assert.equal(page.url(), PAGE);
});

visit("two records of one name are both kept out of a third volume", SMALL, async (page) => {
  const first = await saved(page, "record");
  const puzzles = await savedPuzzles(page);
  await press(page, "New puzzles");
  const second = await saved(page, "record");
  await press(page, "Undo");
  await openTab(page, "All settings");
  for (const record of [first, second]) await give(page, page.locator("#exclude-choose"), record);
  assert.match(await shownCommand(page), /--exclude sudoku.json --exclude sudoku-2.json/);
  assert.equal(new Set([...puzzles, ...(await savedPuzzles(page))]).size, 16);
});
