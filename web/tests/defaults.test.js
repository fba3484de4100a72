// Tests that ordinary choices give the right book with nothing else changed.

import assert from "node:assert/strict";

import {
  assertSameFiles,
  button,
  commandLine,
  control,
  download,
  give,
  openTab,
  PHONE,
  PUZZLES,
  savedPuzzles,
  settled,
  shownCommand,
  summary,
  type,
  visit,
} from "./harness.js";

async function clues(page) {
  return (await savedPuzzles(page)).map((puzzle) => puzzle.replaceAll(".", "").length);
}

visit(
  "the help's plan of clues sets the count, and keeps its first pages when that changes",
  {},
  async (page) => {
    await openTab(page, "Clues and sections");
    await type(page, "Clues", "40x3,30x5");
    assert.match(await summary(page), /^32 puzzles/);
    await openTab(page, "Basics");
    await type(page, "Number of puzzles", "20");
    assert.deepEqual(await clues(page), [...Array(12).fill(40), ...Array(8).fill(30)]);
  },
);

visit("the fix for one page's clues leaves the others", { hash: "#count=12&seed=1" }, async (page) => {
  await openTab(page, "Clues and sections");
  await type(page, "Clues", "40,16,30");
  await page.locator(".problem button").first().click();
  await settled(page);
  assert.equal(await control(page, "Clues").inputValue(), "40,17,30");
});

visit(
  "on a phone, a swipe that starts on the chart scrolls",
  { hash: "#count=16&clues=36&seed=1", viewport: PHONE, hasTouch: true },
  async (page) => {
    await openTab(page, "Clues and sections");
    const chart = page.locator(".chart svg");
    await chart.scrollIntoViewIfNeeded();
    const before = await chart.boundingBox();
    const [x, y] = [before.x + before.width / 2, before.y + before.height * 0.8];
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let step = 1; step <= 8; step++)
      await screen.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x, y: y - 12 * step }],
      });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await settled(page);
    assert.ok((await chart.boundingBox()).y < before.y - 20);
    assert.equal(await control(page, "Clues").inputValue(), "36");
  },
);

visit(
  "new dates give a care home other puzzles",
  { hash: "#purpose=care&template=gentle&count=2&seed=1&start-date=2027-01-04" },
  async (page) => {
    const first = await savedPuzzles(page);
    await page.locator("#start-date").fill("2027-03-29");
    await page.locator("#start-date").blur();
    await settled(page);
    assert.equal(new Set([...first, ...(await savedPuzzles(page))]).size, 4);
    await openTab(page, "How to print");
    assert.match(await page.locator("#panel").innerText(), /Print on one side only/);
  },
);

visit(
  "a one-sided printer gets fronts and backs together",
  { hash: "#count=4&seed=1&fold&manual-duplex" },
  async (page) => {
    assertSameFiles(
      await download(page, "Download fronts and backs"),
      await commandLine(await shownCommand(page)),
    );
  },
);

visit(
  "one shop's spine width does not go along to another",
  { hash: "#purpose=sell&printer=ingram&spine-width=0.1in&cover&count=40&size=4&per-page=1&seed=1" },
  async (page) => {
    await page.locator("#printer").selectOption("kdp");
    await settled(page);
    assert.doesNotMatch(await shownCommand(page), /spine-width/);
  },
);

visit(
  "a section's own pattern stays in that section",
  { hash: "#size=6&count=2&difficulty=easy,medium&seed=1" },
  async (page) => {
    const pattern = ".####.\n#....#\n#.##.#\n#.#..#\n#....#\n.####.";
    await openTab(page, "Clues and sections");
    await page.locator("#section-1").click();
    await page.locator(".card-body summary").click();
    await page.locator(".field:has(#section-1-pattern)").getByRole("button", { name: "Pictures…" }).click();
    await give(page, button(page, "Use a file of my own"), { "ring.txt": pattern });
    await page.keyboard.press("Escape");
    await settled(page);
    const shapes = (await savedPuzzles(page)).map((puzzle) => puzzle.replace(/\d/g, "#"));
    assert.deepEqual(
      shapes.map((shape) => shape === pattern.replaceAll("\n", "")),
      [true, false],
    );
  },
);

visit("files of puzzles that are opened together make one book", { hash: "#count=1" }, async (page) => {
  await give(page, button(page, "Open"), { "a.txt": PUZZLES[0], "b.txt": PUZZLES[1] });
  assert.deepEqual(await savedPuzzles(page), PUZZLES);
});

visit(
  "a browser without Uint8Array.fromBase64 unpacks the engine too",
  { hash: "#count=4" },
  async (page) => {
    await page.addInitScript(() => delete Uint8Array.fromBase64);
    await page.reload();
    await settled(page);
    assert.match(await summary(page), /^4 puzzles/);
  },
);
