// Tests the page with a screen reader's rules, a keyboard, a phone and a large zoom.

import assert from "node:assert/strict";

import axe from "axe-core";

import {
  button,
  control,
  downloaded,
  drop,
  NARROW,
  openTab,
  press,
  PUZZLES,
  settled,
  summary,
  tick,
  type,
  visit,
  WIDE,
} from "./harness.js";

/** A window of 1280 by 800 has this viewport at a zoom of 200%. */
const ZOOMED = { width: 640, height: 400 };

async function assertFits(page, screen) {
  const overflowing = await page.evaluate(() => {
    const boxes = document.querySelectorAll("html, #panel, dialog, .purpose, .button, [role=tab], .actions");
    return [...boxes]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.outerHTML.slice(0, 200));
  });
  assert.deepEqual(overflowing, [], screen);
}

async function assertAccessible(page, screen) {
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(found, [], screen);
  await assertFits(page, screen);
}

for (const [name, viewport] of Object.entries({ wide: WIDE, narrow: NARROW, zoomed: ZOOMED })) {
  visit(`axe finds nothing on any screen, ${name}`, { hash: "#count=16&seed=1", viewport }, async (page) => {
    await page.evaluate(axe.source);
    await tick(page, "Fold and staple");
    await tick(page, "My printer prints on one side only");
    await assertAccessible(page, "home");
    await openTab(page, "Clues and sections");
    await press(page, "Add a section");
    await page.getByText("More for this section").click();
    await assertAccessible(page, "sections");
    for (const tab of ["All settings", "How to print"]) {
      await openTab(page, tab);
      await assertAccessible(page, tab);
    }
    for (const dialog of ["Save and share", "About", "My books", /^Change puzzle/]) {
      await button(page, dialog).first().click();
      await assertAccessible(page, dialog);
      await press(page, "Close");
    }
    await button(page, "My books").click();
    for (const action of ["Rename Book for home", "Delete Book for home"]) {
      await button(page, action).click();
      await assertAccessible(page, action);
      await button(page, "Cancel").click();
    }
    await press(page, "Close");
    await drop(page, { "page.md": "# Hello" });
    await assertAccessible(page, "a question about a file");
    await press(page, "Close");
    await openTab(page, "Basics");
    await page.locator("#variant + button").click();
    await control(page, "Thermo sudoku").click();
    await assertAccessible(page, "the variants' pictures");
    await press(page, "Done");
    await tick(page, "Book to sell");
    await page.locator("#cover-design + button").click();
    await assertAccessible(page, "the covers' pictures");
    await press(page, "Done");
    for (const purpose of [
      "Zine",
      "For a class",
      "Large print",
      "Book to sell",
      "Newsletter",
      "My own puzzles",
    ]) {
      await tick(page, purpose);
      await assertAccessible(page, purpose);
    }
    await type(page, "Paste your puzzles", `${PUZZLES[0]}\n${"11".padEnd(81, ".")}`);
    await assertAccessible(page, "an error");
    await press(page, "Turn on “Skip faulty puzzles”");
    await assertAccessible(page, "a warning");
    await tick(page, "For a class");
    await type(page, "Type or paste your pupils’ names", "Year 2\nSurname,First name,Group\nLee,Sam,Red\n");
    await control(page, "Red (1 name)").waitFor();
    await assertAccessible(page, "a list of names");
    await control(page, "A course").click();
    await button(page, "Cancel").waitFor();
    await assertAccessible(page, "a course on its way");
    await page.evaluate(() => (location.hash = "count=50000"));
    await page.locator(".provisional").waitFor();
    // The search is held up, so that it leaves the processor to axe.
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await assertAccessible(page, "provisional pages");
  });
}

for (const [name, viewport] of Object.entries({ wide: WIDE, narrow: NARROW })) {
  visit(
    `the words of every language fit, ${name}`,
    { hash: "#count=4&answers=separate", viewport },
    async (page) => {
      for (const lang of ["es", "fr", "de", "pt", "it"]) {
        await page.locator(".language").selectOption(lang);
        for (const tab of await page.getByRole("tab").all()) {
          await tab.click();
          await assertFits(page, `${lang}: ${await tab.innerText()}`);
        }
      }
    },
  );
}

visit("a book is made by keyboard alone", {}, async (page) => {
  const tabTo = async (target) => {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    assert.fail(`Tab never reaches ${target}`);
  };
  await tabTo(control(page, "Book for home"));
  await page.keyboard.press("ArrowRight");
  await tabTo(control(page, "Number of sheets"));
  await page.keyboard.type("3");
  await tabTo(button(page, "Download PDF"));
  const files = await downloaded(page, () => page.keyboard.press("Enter"));
  await settled(page);
  assert.deepEqual(Object.keys(files), ["sudoku.pdf"]);
  assert.equal(await summary(page), "12 puzzles · 3 pages · A4");
});
