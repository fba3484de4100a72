// Measures how long a visitor waits. Each measurement ends when the visible pages have been drawn.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { type Browser, chromium, type Page } from "playwright-core";

const FILE = "dist/sudokubook.html";
const RUNS = 9;
/** The first pages of each of these are timed, in a book of 1,000 puzzles. */
const LONG_BOOKS = [
  "variant=classic",
  "clues=44..22",
  "variant=killer",
  "variant=jigsaw",
  "variant=thermo",
  "variant=arrow",
  "variant=samurai",
  "variant=non-consecutive",
  "variant=non-consecutive&size=6",
  "variant=sandwich",
  "variant=sandwich&difficulty=diabolical",
  "variant=consecutive&difficulty=diabolical",
  "size=16",
];
const RUNS_FOR_LONG_BOOKS = 5;

/**
 * Waits until the preview shows a book other than `earlier`, and returns the page's clock. This runs in the
 * browser.
 */
async function drawn(earlier: string | undefined): Promise<number> {
  for (let frames = 0; frames < 3600; frames++) {
    await new Promise(requestAnimationFrame);
    const book = document.querySelector<HTMLElement>(".preview[aria-busy=false]")?.dataset.book;
    const pictures = [...document.querySelectorAll(".spread .paper")].map((paper) =>
      paper.querySelector("img"),
    );
    const isDrawn = pictures.every((picture) => picture?.dataset.book === book && picture?.complete);
    if (book === undefined || book === earlier || !isDrawn) continue;
    await new Promise(requestAnimationFrame);
    return performance.now();
  }
  throw new Error("the preview never came");
}

/**
 * Waits until pages other than those of the book `earlier` are drawn, provisional or not, and returns the page's clock.
 * This runs in the browser.
 */
async function firstDrawn({
  earlier,
  minPuzzles,
}: {
  earlier?: string;
  minPuzzles: number;
}): Promise<number> {
  const worthShowing = new Set<string | undefined>();
  for (let frames = 0; frames < 3600; frames++) {
    await new Promise(requestAnimationFrame);
    const { book, firstPages, firstPuzzles } = document.querySelector<HTMLElement>(".preview")?.dataset ?? {};
    if (Number(firstPuzzles) >= minPuzzles) worthShowing.add(firstPages);
    if (book !== undefined && book !== earlier) worthShowing.add(book);
    const pictures = [...document.querySelectorAll(".spread .paper")].map((paper) =>
      paper.querySelector("img"),
    );
    const isDrawn = pictures.every((picture) => picture?.complete && worthShowing.has(picture.dataset.book));
    if (pictures.length === 0 || !isDrawn) continue;
    await new Promise(requestAnimationFrame);
    return performance.now();
  }
  throw new Error("the first pages never came");
}

/** Returns the milliseconds from a change of the control until the new pages are drawn. */
async function timeChange(page: Page, id: string, value: string): Promise<number> {
  const { began, book } = await page.evaluate(
    ({ id, value }) => {
      const control = document.getElementById(id) as HTMLInputElement;
      const book = document.querySelector<HTMLElement>(".preview")?.dataset.book;
      const began = performance.now();
      control.value = value;
      for (const name of ["input", "change", "blur"]) control.dispatchEvent(new Event(name));
      return { began, book };
    },
    { id, value },
  );
  return (await page.evaluate(drawn, book)) - began;
}

/** Returns the milliseconds from pressing "Replace it" on the first puzzle in view until the new pages are drawn. */
async function timeReplacing(page: Page): Promise<number> {
  await page.locator(".puzzle").first().click();
  const { began, book } = await page.locator("#edit-replace").evaluate((button: HTMLElement) => {
    const book = document.querySelector<HTMLElement>(".preview")?.dataset.book;
    const began = performance.now();
    button.click();
    return { began, book };
  });
  return (await page.evaluate(drawn, book)) - began;
}

async function timeDownload(page: Page): Promise<number> {
  const began = performance.now();
  await Promise.all([page.waitForEvent("download"), page.locator(".button.main").click()]);
  return performance.now() - began;
}

async function newBrowser(): Promise<[Browser, Page]> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  return [browser, await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } })];
}

/** Times one visit, with a fresh seed and in a new browser so that nothing is cached. */
async function oneVisit(run: number): Promise<Record<string, number>> {
  const [browser, page] = await newBrowser();
  const pause = (): Promise<void> => page.waitForTimeout(1500);
  await pause();
  await page.goto(pathToFileURL(FILE).href, { waitUntil: "commit" });
  const [opening, finished] = await Promise.all([
    page.evaluate(firstDrawn, { minPuzzles: 1 }),
    page.evaluate(drawn, undefined),
  ]);
  await pause();
  const paper = await timeChange(page, "paper", "letter");
  await pause();
  const title = await timeChange(page, "title", "Winter Sudoku");
  await pause();
  const thousand = await timeChange(page, "count", "1000");
  const download = await timeDownload(page);
  await page.evaluate(() => (location.hash = "count=200"));
  await page.locator(".summary", { hasText: "200 puzzles" }).waitFor();
  // Harder puzzles take longer to find, so the visits are spread evenly over the book's 50 pages of puzzles.
  const spreads = Math.floor((run * 24) / (RUNS - 1));
  for (let turn = 0; turn < spreads; turn++)
    await page.getByRole("button", { name: "Next", exact: true }).click();
  await pause();
  const replacing = await timeReplacing(page);
  await browser.close();
  return {
    "First preview": opening,
    "First book, finished": finished,
    "Another paper": paper,
    "Another title": title,
    "Replacing one puzzle of 200": replacing,
    "1,000 puzzles, to the preview": thousand,
    "1,000 puzzles, to the PDF": thousand + download,
  };
}

/** Follows a link to each long book in an open page, with a fresh seed, and leaves it once it shows a puzzle. */
async function longBooks(): Promise<Record<string, number>> {
  const [browser, page] = await newBrowser();
  await page.goto(pathToFileURL(FILE).href);
  await page.evaluate(drawn, undefined);
  const times: Record<string, number> = {};
  for (const fields of LONG_BOOKS) {
    await page.waitForTimeout(500);
    const { began, earlier } = await page.evaluate((hash) => {
      location.hash = hash;
      return {
        began: performance.now(),
        earlier: document.querySelector<HTMLElement>(".preview")?.dataset.book,
      };
    }, `count=1000&${fields}`);
    const [firstPage, firstPuzzle] = await Promise.all([
      page.evaluate(firstDrawn, { earlier, minPuzzles: 0 }),
      page.evaluate(firstDrawn, { earlier, minPuzzles: 1 }),
    ]);
    times[`\`${fields}\`, first page`] = firstPage - began;
    times[`\`${fields}\`, first puzzle`] = firstPuzzle - began;
    await page.evaluate(() => (location.hash = "count=1&difficulty=easy"));
    await page.locator(".summary", { hasText: /^1 puzzle/ }).waitFor();
  }
  await browser.close();
  return times;
}

async function printTable(
  runs: number,
  measure: (run: number) => Promise<Record<string, number>>,
): Promise<void> {
  const results: Record<string, number>[] = [];
  for (let run = 0; run < runs; run++) results.push(await measure(run));
  console.log("| What | Median, ms | Worst, ms |\n| --- | --- | --- |");
  for (const name of Object.keys(results[0] ?? {})) {
    const times = results.map((result) => Math.round(result[name] ?? NaN)).sort((a, b) => a - b);
    console.log(`| ${name} | ${times[Math.floor(runs / 2)]} | ${times.at(-1)} |`);
  }
  console.log();
}

await printTable(RUNS, oneVisit);
await printTable(RUNS_FOR_LONG_BOOKS, longBooks);
console.log(`The file has ${(statSync(FILE).size / 1e6).toFixed(2)} MB.`);
