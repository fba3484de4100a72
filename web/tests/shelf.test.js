// Tests that the shelf keeps the visitor's books through purposes, links, reloads, other tabs and failing storage.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";

import {
  assertSameFiles,
  assertShelf,
  button,
  control,
  download,
  editPuzzle,
  follow,
  give,
  onShelf,
  open,
  openBook,
  openTab,
  press,
  projectFile,
  PUZZLES,
  reload,
  savedPuzzles,
  secondTab,
  settled,
  summary,
  tick,
  type,
  visit,
} from "./harness.js";

const WINTER = { hash: "#count=8&difficulty=easy&title=Winter" };
const FONT = { "Mine.ttf": projectFile("fonts/Lato-Bold.ttf") };

function title(page) {
  return control(page, "Title").inputValue();
}

function storedFiles(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("sudokubook.shelf"));
    return result(database.transaction("files").objectStore("files").count());
  });
}

visit("a purpose, a link and an opened file each start another book", WINTER, async (page) => {
  await openTab(page, "All settings");
  await give(page, page.locator("#font-choose"), FONT);
  const book = await download(page);
  await openTab(page, "Basics");
  await tick(page, "For a class");
  await page.getByText("“Winter” stays on your shelf.").waitFor();
  await tick(page, "Care home");
  await reload(page);
  assert.ok(await control(page, "Care home").isChecked());
  await follow(page, "count=4&title=Theirs");
  await open(page, { "mine.toml": 'title = "Opened"\ncount = 2' });
  await reload(page);
  // The purposes that were only looked at have left nothing behind.
  await assertShelf(page, ["Winter", "Theirs", "Opened"]);
  await openBook(page, "Winter");
  assertSameFiles(await download(page), book);
});

visit("a book is renamed, copied and deleted", WINTER, async (page) => {
  const puzzles = await savedPuzzles(page);
  await onShelf(page, async () => {
    await button(page, "Rename Winter").click();
    await control(page, "Name of the book").fill("Für Oma: 1/2");
    await page.keyboard.press("Enter");
    await button(page, "Copy Für Oma: 1/2").click();
    await button(page, "Rename Für Oma: 1/2 (copy)").click();
    await control(page, "Name of the book").fill("Spare");
    await button(page, "Rename").click();
    await button(page, "Copy Spare").waitFor();
  });
  assert.deepEqual(Object.keys(await download(page)), ["für-oma-1-2.pdf"]);
  assert.equal(await title(page), "Winter");
  await type(page, "Title", "Spring");
  await reload(page);
  await assertShelf(page, ["Für Oma: 1/2", "Spare"]);

  await onShelf(page, async () => {
    await button(page, "Delete Spare").click();
    await button(page, "Cancel").click();
    await button(page, "Delete Für Oma: 1/2").click();
    await button(page, "Delete").click();
    await page.locator(".book-name[aria-current]", { hasText: "Spare" }).waitFor();
  });
  await assertShelf(page, ["Spare"]);
  await reload(page);
  await assertShelf(page, ["Spare"]);
  assert.deepEqual(await savedPuzzles(page), puzzles);
  assert.equal(await storedFiles(page), 1, "only the record of the last book is left");
});

visit("a book that loses edited or downloaded puzzles leaves its earlier version", WINTER, async (page) => {
  await press(page, "New puzzles");
  await assertShelf(page, ["Winter"]);
  await editPuzzle(page, 2, "Put it in this place", { "Paste a puzzle of your own": PUZZLES[0] });
  await press(page, "New puzzles");
  await page.getByText("The earlier version is on your shelf.").waitFor();
  await type(page, "Title", "Spring");
  const downloaded = await savedPuzzles(page);
  await type(page, "Number of puzzles", "4");
  await assertShelf(page, ["Spring", "Spring (earlier)", "Winter (earlier)"]);
  await reload(page);
  await assertShelf(page, ["Spring", "Spring (earlier)", "Winter (earlier)"]);
  await openBook(page, "Winter (earlier)");
  assert.equal((await savedPuzzles(page))[1], PUZZLES[0]);
  await openBook(page, "Spring (earlier)");
  assert.deepEqual(await savedPuzzles(page), downloaded);
});

visit("a reload before the changed book is built still leaves the earlier version", WINTER, async (page) => {
  await download(page);
  const downloaded = await savedPuzzles(page);
  // The engine hears of no more builds, as if it were slow.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await control(page, "Number of puzzles").fill("4");
  await reload(page);
  assert.match(await summary(page), /^4 puzzles/);
  await reload(page);
  await assertShelf(page, ["Winter", "Winter (earlier)"]);
  await openBook(page, "Winter (earlier)");
  assert.deepEqual(await savedPuzzles(page), downloaded);
});

visit("a reload after a change that costs no puzzle leaves one book", WINTER, async (page) => {
  await download(page);
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await control(page, "Title").fill("Spring");
  await reload(page);
  await assertShelf(page, ["Spring"]);
  assert.equal(await storedFiles(page), 1);
});

visit("what is typed just before a reload is kept", WINTER, async (page) => {
  await control(page, "Number of puzzles").fill("6");
  await reload(page);
  assert.match(await summary(page), /^6 puzzles/);
});

visit("two tabs that change one book each keep their own", WINTER, async (page) => {
  await type(page, "Title", "First");
  const other = await secondTab(page);
  assert.equal(await title(other), "First");
  await type(other, "Title", "Second");
  await page.getByText("Both versions are on your shelf").waitFor();
  await type(page, "Number of puzzles", "4");
  for (const tab of [page, other]) {
    await assertShelf(tab, ["First", "Second"]);
    await reload(tab);
  }
  assert.deepEqual([await title(page), await title(other)], ["First", "Second"]);
  assert.match(`${await summary(page)} ${await summary(other)}`, /^4 puzzles.* 8 puzzles/);
});

visit("a tab that only shows a book follows the other's changes", WINTER, async (page) => {
  const other = await secondTab(page);
  await type(page, "Title", "Spring");
  await other.getByText("is shown as it is now").waitFor();
  assert.equal(await title(other), "Spring");
  await assertShelf(other, ["Spring"]);
});

visit(
  "two tabs that do not hear of each other lose nothing either",
  {
    ...WINTER,
    prepare: (context) => context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {})),
  },
  async (page) => {
    await openTab(page, "All settings");
    await give(page, page.locator("#font-choose"), FONT);
    const other = await secondTab(page);
    await press(page, "Remove Mine.ttf");
    await type(page, "Title", "First");
    await type(other, "Title", "Second");
    const book = await download(other);
    await reload(page);
    await assertShelf(page, ["First", "Second"]);
    await openBook(page, "Second");
    assertSameFiles(await download(page), book);
  },
);

function blockStorage() {
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(globalThis, name, {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  }
}

visit(
  "blocked storage is reported, and the shelf lasts for the visit",
  { ...WINTER, prepare: (context) => context.addInitScript(blockStorage) },
  async (page) => {
    const book = await download(page);
    await follow(page, "count=4&title=Theirs");
    assert.match(await page.getByRole("alert").innerText(), /^This browser blocks storage/);
    await assertShelf(page, ["Winter", "Theirs"]);
    await openBook(page, "Winter");
    assertSameFiles(await download(page), book);
  },
);

/** Sets how many bytes the browser lets the page store. Without a number, its usual limit holds again. */
function limitStorage(devTools, quotaSize) {
  return devTools.send("Storage.overrideQuotaForOrigin", { origin: "file://", quotaSize });
}

visit(
  "full storage is reported until there is room again",
  {
    ...WINTER,
    async prepare(context) {
      context.devTools = await context.newCDPSession(await context.newPage());
      await limitStorage(context.devTools, 300_000);
    },
  },
  async (page) => {
    await follow(page, "count=4&title=Large");
    // Random bytes after the font's end keep the browser from compressing it.
    await open(page, { "Mine.ttf": Buffer.concat([FONT["Mine.ttf"], randomBytes(500_000)]) });
    const warning = page.getByRole("alert").filter({ hasText: "storage is full" });
    await warning.waitFor();
    await type(page, "Title", "Larger");
    await warning.waitFor();
    const book = await download(page);
    await limitStorage(page.context().devTools);
    await onShelf(page, async () => {
      await button(page, "Delete Winter").click();
      await button(page, "Delete").click();
    });
    await warning.waitFor({ state: "detached" });
    await reload(page);
    await assertShelf(page, ["Larger"]);
    assertSameFiles(await download(page), book);
  },
);

visit("Cancel stops the search, and keeps what was typed meanwhile", WINTER, async (page) => {
  const puzzles = await savedPuzzles(page);
  await control(page, "Number of puzzles").fill("50000");
  await page.locator("progress[value]").waitFor();
  await control(page, "Title").fill("Typed meanwhile");
  await control(page, "Dedication").fill("For Ana");
  await press(page, "Cancel");
  assert.match(await summary(page), /^8 puzzles/);
  assert.equal(await title(page), "Typed meanwhile");
  assert.equal(await control(page, "Dedication").inputValue(), "For Ana");
  assert.deepEqual(await savedPuzzles(page), puzzles);
});

visit("Cancel stops a book that has never been built, and touches no other", WINTER, async (page) => {
  const book = await download(page);
  await page.evaluate(() => (location.hash = "count=50000&difficulty=expert&title=Huge"));
  await press(page, "Cancel");
  assert.match(await page.getByRole("alert").innerText(), /^Stopped/);
  assert.equal(await title(page), "Huge");
  await press(page, "Undo");
  assertSameFiles(await download(page), book);
});

visit("pasted puzzles stay when other puzzles are opened", { hash: "#count=1" }, async (page) => {
  await tick(page, "My own puzzles");
  await type(page, "Paste your puzzles", PUZZLES[0]);
  await open(page, { "other.txt": PUZZLES[1] });
  assert.deepEqual(await savedPuzzles(page), [PUZZLES[1]]);
  await press(page, "Undo");
  await settled(page);
  assert.deepEqual(await savedPuzzles(page), [PUZZLES[0]]);
});
