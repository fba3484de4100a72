// Opens the page from file:// as a visitor would, and runs the command line beside it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { after, test } from "node:test";
import { isDeepStrictEqual, promisify } from "node:util";

import { unzipSync } from "fflate";
import { chromium } from "playwright-core";

export const PAGE = new URL("../dist/sudokubook.html", import.meta.url).href;
export const WIDE = { width: 1366, height: 768 };
export const PHONE = { width: 375, height: 667 };
export const NARROW = { width: 320, height: 640 };
/** This timeout only serves to end the run if a page hangs. */
export const TIMEOUT = Number(process.env.PATIENCE ?? 300_000);

const scratch = mkdtempSync(join(tmpdir(), "sudokubook-"));
let browser;
after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

export function newFolder() {
  return mkdtempSync(join(scratch, "run-"));
}

export function projectFile(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url));
}

/**
 * Declares a test on a fresh page. The test also fails if the page requests anything outside itself, or logs an
 * error.
 */
export function visit(name, { hash = "", locale = "en-GB", viewport = WIDE, hasTouch, prepare }, body) {
  test(name, async () => {
    browser ??= await chromium.launch({ executablePath: process.env.CHROMIUM });
    const context = await browser.newContext({ locale, viewport, hasTouch });
    context.setDefaultTimeout(TIMEOUT);
    const faults = [];
    context.on("request", (request) => {
      const address = request.url().split("#")[0];
      if (address !== PAGE && !/^(blob|data):/.test(address)) faults.push(`request for ${address}`);
    });
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    try {
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(PAGE + hash);
      await settled(page);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function settled(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.waitForFunction(() => {
    const preview = document.querySelector(".preview[aria-busy=false]");
    const isDrawn = (paper) => paper.querySelector("img")?.dataset.book === preview.dataset.book;
    if (document.querySelector(".steps[aria-busy=true]")) return false;
    return preview && [...preview.querySelectorAll(".spread .paper")].every(isDrawn);
  });
}

export function control(page, label) {
  return page.getByLabel(label, { exact: true });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

export async function type(page, label, text) {
  await control(page, label).fill(text);
  await control(page, label).blur();
  await settled(page);
}

export async function choose(page, label, option) {
  await control(page, label).selectOption({ label: option });
  await settled(page);
}

export async function tick(page, label) {
  await control(page, label).click();
  await settled(page);
}

export async function openTab(page, name) {
  await page.getByRole("tab", { name }).click();
  await page.locator(".steps[aria-busy=true]").waitFor({ state: "detached" });
}

/** Presses a button that asks for files, and gives it these. `files` maps names to contents. */
export async function give(page, asker, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), asker.click()]);
  await waitUntilOpened(page, () =>
    chooser.setFiles(
      Object.entries(files).map(([name, it]) => ({ name, mimeType: "", buffer: Buffer.from(it) })),
    ),
  );
}

/** Runs an action that opens a file, and waits until that has given a book or an error. */
export async function waitUntilOpened(page, act) {
  const before = await page.locator(".preview").getAttribute("data-book");
  await act();
  await page.waitForFunction(
    (book) =>
      document.querySelector(".problem, dialog .answers") ||
      document.querySelector(".preview").getAttribute("data-book") !== book,
    before,
  );
  await settled(page);
}

export function summary(page) {
  return page.locator(".summary strong").innerText();
}

/** Runs an action, and returns the files that it downloads by name. A zip is unpacked, unless it is a record. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const [name, bytes] = [download.suggestedFilename(), readFileSync(await download.path())];
  return /(?<!-record)\.zip$/.test(name) ? unzipSync(bytes) : { [name]: bytes };
}

export function download(page, name = "Download PDF") {
  return downloaded(page, () => button(page, name).click());
}

export async function bookAndCover(page) {
  return {
    ...(await download(page)),
    ...(await downloaded(page, () => button(page.locator(".actions"), "Cover").click())),
  };
}

export async function inShareDialog(page, act) {
  await button(page, "Save and share").click();
  const result = await act();
  await page.keyboard.press("Escape");
  return result;
}

export function saved(page, what) {
  return inShareDialog(page, () => download(page, `Save ${what}`));
}

export function shownCommand(page) {
  return inShareDialog(page, () => page.locator("#shared-command").textContent());
}

export async function savedRecord(page) {
  const [[name, bytes]] = Object.entries(await saved(page, "record"));
  const files = name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
  return JSON.parse(Buffer.from(Object.entries(files).find(([name]) => name.endsWith(".json"))[1]));
}

export async function savedPuzzles(page) {
  return (await savedRecord(page)).sections.flatMap((section) => section.puzzles.map(({ puzzle }) => puzzle));
}

export function open(page, files) {
  return give(page, button(page, "Open"), files);
}

/** Drops files on the page, or on the element that `target` selects. */
export function dropOnly(page, files, target = "body") {
  const dispatch = ([files, target]) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector(target).dispatchEvent(event);
  };
  return page.evaluate(dispatch, [
    Object.entries(files).map(([name, it]) => [name, [...Buffer.from(it)]]),
    target,
  ]);
}

export function drop(page, files, target) {
  return waitUntilOpened(page, () => dropOnly(page, files, target));
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Follows a link in the page that is already open. */
export async function follow(page, fields) {
  await page.evaluate((hash) => {
    location.hash = hash;
    return new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }, fields);
  await settled(page);
}

export async function secondTab(page, hash = "") {
  const tab = await page.context().newPage();
  await tab.goto(PAGE + hash);
  await settled(tab);
  return tab;
}

export async function onShelf(page, act) {
  await button(page, "My books").click();
  const result = await act(page.getByRole("dialog"));
  await settled(page);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  return result;
}

/** Waits until the shelf has books with exactly these names. */
export function assertShelf(page, names) {
  return onShelf(page, async (shelf) => {
    const shown = async () => (await shelf.locator(".book-name b").allInnerTexts()).sort();
    const expected = names.toSorted();
    // Another tab's changes take a moment to arrive.
    for (let waited = 0; waited < 10_000 && !isDeepStrictEqual(await shown(), expected); waited += 50) {
      await page.waitForTimeout(50);
    }
    assert.deepEqual(await shown(), expected);
  });
}

/** Opens the oldest book of that name. */
export async function openBook(page, name) {
  await button(page, "My books").click();
  await page
    .locator(".book-name", { has: page.getByText(name, { exact: true }) })
    .last()
    .click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await settled(page);
}

/** Turns to a puzzle, and presses a button of its dialog. `fields` are typed first, by their labels. */
export async function editPuzzle(page, number, action, fields = {}) {
  const puzzle = button(page, `Change puzzle ${number}`);
  if (!(await puzzle.isVisible())) {
    await page.locator(".thumbnails [tabindex='0']").press("Home");
    while (!(await puzzle.isVisible())) await button(page, "Next").click();
  }
  await puzzle.click();
  for (const [label, text] of Object.entries(fields)) await control(page, label).fill(String(text));
  await waitUntilOpened(page, () => button(page, action).click());
}

/** Runs a shell command in a folder with the given files, and returns the files that it wrote. */
export async function commandLine(line, inputs = {}) {
  const folder = newFolder();
  for (const [name, contents] of Object.entries(inputs)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  const env = { PATH: `${dirname(process.env.SUDOKUBOOK)}:${process.env.PATH}` };
  await promisify(execFile)("sh", ["-c", line], { cwd: folder, env });
  const written = readdirSync(folder, { recursive: true }).filter(
    (path) => path.includes(".") && !(path in inputs),
  );
  return Object.fromEntries(written.map((path) => [basename(path), readFileSync(join(folder, path))]));
}

export function assertSameFiles(found, expected) {
  assert.notDeepEqual(Object.keys(expected), []);
  assert.deepEqual(Object.keys(found).sort(), Object.keys(expected).sort());
  for (const name of Object.keys(expected)) assert.ok(expected[name].equals(found[name]), `${name} differs`);
}

export const PUZZLES = [
  "2...61...6.582...1.4..95..276.3..5288..6.4..3931..8.764..53..6.5...428.7...18...4",
  "..3...4..25..97..16.1..389.92..3..4...5...2...3..4..19.175..9.84..36..57..9...3..",
];
