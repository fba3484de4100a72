// Tests that what each release's page stored in the browser, and the links that it made, still open whole.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { test } from "node:test";

import {
  assertSameFiles,
  assertShelf,
  button,
  commandLine,
  control,
  download,
  follow,
  onShelf,
  openBook,
  PAGE,
  projectFile,
  reload,
  savedPuzzles,
  secondTab,
  visit,
} from "./harness.js";
import { writeStorage } from "./storage.js";

const WINTER = { hash: "#count=8&difficulty=easy&title=Winter" };
const FIXTURES = new URL("../../tests/fixtures/", import.meta.url);
/** The releases whose storage store-release.js has saved. */
const RELEASES = readdirSync(FIXTURES).filter((name) => existsSync(new URL(`${name}/browser`, FIXTURES)));

test("the storage of release 2.0.0 is among the fixtures", () => assert.ok(RELEASES.includes("2.0.0")));

for (const release of RELEASES) {
  const folder = new URL(`${release}/browser/`, FIXTURES);
  const files = Object.fromEntries(
    readdirSync(folder).map((name) => [name, projectFile(`tests/fixtures/${release}/browser/${name}`)]),
  );
  const { language, books, link } = JSON.parse(files["contents.json"]);
  const prepare = async (context) => {
    // An empty document at the page's address fills the storage before the page itself has run.
    const tab = await context.newPage();
    await tab.route(PAGE, (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await tab.goto(PAGE);
    await writeStorage(tab, String(files["storage.json"]));
    await tab.close();
  };

  visit(
    `the shelf of release ${release} opens with each book's settings, files and puzzles`,
    { prepare },
    async (page) => {
      assert.equal(await page.locator("html").getAttribute("lang"), language);
      await page.locator("header select").selectOption("en");
      await assertShelf(page, Object.keys(books));
      for (const [title, record] of Object.entries(books)) {
        await openBook(page, title);
        const book = await download(page);
        const [name] = Object.keys(book);
        const line = `sudokubook make --from ${record} -o ${name}`;
        const { [name]: expected } = await commandLine(line, files);
        assertSameFiles(book, { [name]: expected });
      }
    },
  );

  visit(`a link of release ${release} gives the book of its command`, WINTER, async (page) => {
    await follow(page, link.fragment);
    assertSameFiles(await download(page), await commandLine(link.command, files));
  });
}

/** Stores a work exactly as the page of release 1.1.0 did. */
async function storeAsRelease1(page, settings, files) {
  await page.evaluate(
    async ([settings, files]) => {
      localStorage.setItem("sudokubook.work.1", JSON.stringify({ ...settings, hasFiles: true }));
      const opening = indexedDB.open("sudokubook", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("files", "readwrite");
      const held = new Map(files.map(([name, bytes]) => [name, new Uint8Array(bytes)]));
      transaction.objectStore("files").put(held, "files");
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    [settings, Object.entries(files).map(([name, it]) => [name, [...Buffer.from(it)]])],
  );
  // The visitor comes back in a new tab.
  return secondTab(page);
}

visit("what the page of release 1.1.0 stored opens as a book on the shelf", WINTER, async (first) => {
  const files = { "hello.md": "# Hello\n\nA page of my own.\n" };
  const own = { top: { title: "Old", paper: "a5" }, sections: [{ count: "2" }, { count: "3", size: "6" }] };
  const page = await storeAsRelease1(
    first,
    { purpose: "home", flags: { seed: "7", front: "hello.md" }, own },
    files,
  );
  const template = 'title = "Old"\npaper = "a5"\n[[section]]\ncount = 2\n[[section]]\ncount = 3\nsize = 6';
  const line = "sudokubook make --template old.toml --seed 7 --front hello.md -o old.pdf";
  assertSameFiles(await download(page), await commandLine(line, { ...files, "old.toml": template }));
  await reload(page);
  await assertShelf(page, ["Old", "Winter"]);
  await onShelf(page, async () => {
    await button(page, "Delete Old").click();
    await button(page, "Delete").click();
    await button(page, "Delete Old").waitFor({ state: "detached" });
  });
  await assertShelf(page, ["Winter"]);
  await reload(page);
  await assertShelf(page, ["Winter"]);
});

visit("a record that the page of release 1.1.0 had open keeps its puzzles", WINTER, async (first) => {
  const record = projectFile("tests/fixtures/1.1.0/records/variety.json");
  const settings = { purpose: "own", flags: { from: "variety.json", title: "Kept" }, own: null };
  const page = await storeAsRelease1(first, settings, { "variety.json": record });
  assert.equal(await control(page, "Title").inputValue(), "Kept");
  assert.deepEqual(
    await savedPuzzles(page),
    JSON.parse(record).sections.flatMap((section) => section.puzzles.map(({ puzzle }) => puzzle)),
  );
});
