// Tests the search on several workers, and the first pages that are shown while it goes on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  assertSameFiles,
  button,
  commandLine,
  control,
  download,
  follow,
  saved,
  savedPuzzles,
  settled,
  visit,
} from "./harness.js";
import { readStorage } from "./storage.js";

const SMALL = "#count=4&difficulty=easy&seed=1";
/** No test waits for this book, whose search is long. */
const ENDLESS = "count=20000&title=Endless&seed=1";

/** Pretends that the computer has this many cores, and keeps count of the workers in `workers`. */
function withCores(cores, hash = SMALL) {
  const watch = (cores) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
    const workers = (window.workers = {
      alive: new Set(),
      helpers: new Set(),
      searching: new Set(),
      allowance: Infinity,
      held: [],
    });
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        workers.alive.add(this);
        this.addEventListener("message", () => workers.searching.delete(this));
      }
      postMessage(call) {
        if (call.name === "runErrands") for (const set of [workers.helpers, workers.searching]) set.add(this);
        if (call.name !== "runErrands" || workers.allowance > 0) super.postMessage(call);
        else workers.held.push(() => super.postMessage(call));
        if (call.name === "runErrands") workers.allowance -= call.args[0].length;
      }
      terminate() {
        for (const set of [workers.alive, workers.searching]) set.delete(this);
        super.terminate();
      }
    };
  };
  return { hash, prepare: (context) => context.addInitScript(watch, cores) };
}

function count(page, which) {
  return page.evaluate((which) => window.workers[which].size, which);
}

/** Follows a link, and holds the helpers up once they have found the first pages' puzzles. */
function begin(page, fields) {
  return page.evaluate((hash) => {
    window.workers.allowance = 24;
    location.hash = hash;
  }, fields);
}

function release(page) {
  return page.evaluate(() => {
    window.workers.allowance = Infinity;
    for (const post of window.workers.held.splice(0)) post();
  });
}

/** Waits until provisional pages of puzzles are drawn. */
function firstPages(page) {
  return page.waitForFunction(() => {
    const isInView = document.querySelector(".provisional") !== null;
    return (
      isInView && [...document.querySelectorAll(".spread img")].filter((it) => it.naturalWidth).length === 2
    );
  });
}

/** Each of these requests takes another way through the search. */
const REQUESTS = {
  "levels that are sorted": "count=24",
  "a climb": "count=24&clues=44..26&per-page=4",
  "random puzzles in blocks": "count=200&style=random&clues=30&order=as-found",
  "many repeats": "count=320&size=4&clues=6",
  "repeated layouts": "count=60&size=6&variant=jigsaw",
  "weeks that get harder": "template=daily&start-date=2027-01-04&end-date=2027-01-31",
  "cages and lines, with hints": "count=4&variant=killer%2Bthermo&difficulty=easy&hints=true",
  "overlapping grids": "count=2&variant=samurai&difficulty=easy",
  "a pattern": "count=3&pattern=heart",
};

visit("several workers give the command line's bytes", withCores(5), async (page) => {
  for (const fields of Object.values(REQUESTS)) {
    const request = `${fields}&paper=a4&seed=5`;
    await follow(page, request);
    const flags = [...new URLSearchParams(request)].map(([key, value]) => `--${key}=${value}`);
    const book = await download(page);
    assertSameFiles(book, await commandLine(`sudokubook make ${flags.join(" ")} -o ${Object.keys(book)[0]}`));
  }
  assert.ok((await count(page, "helpers")) >= 4);
});

visit("a single core gives the same bytes", withCores(1, "#count=24&clues=44..26&seed=5"), async (page) => {
  assertSameFiles(
    await download(page),
    await commandLine("sudokubook make --count 24 --clues 44..26 --seed 5"),
  );
  assert.equal(await count(page, "helpers"), 1);
});

visit(
  "64 cores get 16 helpers, and only for a long search, which Cancel ends",
  withCores(64),
  async (page) => {
    assert.ok((await count(page, "alive")) <= 5);
    await begin(page, ENDLESS);
    await page.waitForFunction(() => window.workers.searching.size === 16);
    await firstPages(page);
    assert.equal(await count(page, "alive"), 17);
    const left = await button(page, "Cancel").evaluate((cancel) => {
      cancel.click();
      return window.workers.searching.size;
    });
    assert.equal(left, 0);
  },
);

visit("a change of mind ends the helpers at once", withCores(2), async (page) => {
  await begin(page, ENDLESS);
  await firstPages(page);
  const left = await control(page, "Number of puzzles").evaluate((input) => {
    input.value = "2";
    for (const name of ["input", "change", "blur"]) input.dispatchEvent(new Event(name));
    return window.workers.searching.size;
  });
  assert.equal(left, 0);
  await release(page);
  await settled(page);
  assert.equal((await savedPuzzles(page)).length, 2);
});

visit("a puzzle that cannot be found ends the other searches", withCores(2), async (page) => {
  await follow(page, "count=500&clues=78&difficulty=diabolical&seed=1");
  assert.match(await page.locator(".problem").first().innerText(), /found no puzzle|no puzzle was found/i);
  assert.equal(await count(page, "searching"), 0);
  assert.equal(await page.locator(".provisional").count(), 0);
});

visit(
  "provisional pages follow the look, and cannot be edited, stored or downloaded",
  withCores(2),
  async (page) => {
    const records = async () =>
      JSON.parse(await readStorage(page)).databases.flatMap(
        ({ stores }) => stores.find(({ name }) => name === "files").rows,
      );
    await download(page);
    const stored = await records();
    assert.equal(stored.length, 1);
    const downloads = [];
    page.on("download", (it) => downloads.push(it));
    await control(page, "Number of puzzles").fill("20000");
    await firstPages(page);
    assert.match(await page.locator(".turning").innerText(), /provisional/);
    assert.equal(await page.locator(".puzzle").count(), 0);

    const aspect = () =>
      page
        .locator(".spread .paper")
        .first()
        .evaluate((paper) => paper.style.aspectRatio);
    const onA4 = await aspect();
    await page.locator("#paper").selectOption("letter");
    while ((await aspect()) === onA4) await page.waitForTimeout(50);
    assert.equal(await page.locator(".provisional").count(), 1);
    await button(page, "Download PDF").click();
    await page.waitForTimeout(500);
    assert.deepEqual([downloads, await records()], [[], stored]);
  },
);

visit(
  "a change of look during the search loses nothing, and gives that look's book",
  withCores(2),
  async (page) => {
    await begin(page, "count=60&clues=44..24&per-page=4&seed=3");
    await firstPages(page);
    await control(page, "Title").fill("Later");
    await release(page);
    const line = "sudokubook make --count 60 --clues 44..24 --per-page 4 --seed 3 --title Later -o later.pdf";
    assertSameFiles(await download(page), await commandLine(line));
    assert.equal(await page.locator(".provisional").count(), 0);
  },
);

const CHANGES_OF_MIND = {
  Cancel: (page) => button(page, "Cancel").click(),
  "another number of puzzles": async (page) => {
    await control(page, "Number of puzzles").fill("6");
    await control(page, "Number of puzzles").blur();
  },
  "another purpose": (page) => control(page, "One sheet").click(),
};

for (const [name, change] of Object.entries(CHANGES_OF_MIND)) {
  visit(`a download that waits for the search is dropped by ${name}`, withCores(2), async (page) => {
    const downloads = [];
    page.on("download", (it) => downloads.push(it.suggestedFilename()));
    await control(page, "Number of puzzles").fill("20000");
    await page.locator(".provisional").waitFor();
    await button(page, "Download PDF").click();
    await page.getByText("Your download will follow.").waitFor();
    await change(page);
    await settled(page);
    // A download that had been kept would come before this one.
    await saved(page, "template");
    assert.deepEqual(
      downloads.map((file) => file.split(".").at(-1)),
      ["toml"],
    );
  });
}

visit("Cancel brings a printed book back, even after a reload", withCores(2), async (page) => {
  const printed = await download(page);
  await control(page, "Number of puzzles").fill("20000");
  await page.locator(".provisional").waitFor();
  await page.reload();
  await page.locator(".provisional").waitFor();
  await button(page, "Cancel").click();
  await settled(page);
  assertSameFiles(await download(page), printed);
});

visit("a download during the search for the next volume is that volume", withCores(2), async (page) => {
  await follow(page, "count=40&title=Winter&seed=1");
  await page.evaluate(() => (window.workers.allowance = 0));
  await button(page, "Next volume").click();
  await page.waitForFunction(() => window.workers.held.length > 0);
  const downloaded = page.waitForEvent("download");
  await button(page, "Download PDF").click();
  await release(page);
  const file = await downloaded;
  await settled(page);
  assert.equal(await control(page, "Volume").inputValue(), "2");
  assertSameFiles({ [file.suggestedFilename()]: readFileSync(await file.path()) }, await download(page));
});
