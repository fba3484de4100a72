// Measures how long a visitor waits. Each measurement ends when the visible pages have been drawn.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { chromium, type Page } from "playwright-core";

const FILE = "dist/sudokubook.html";
const RUNS = 9;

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

/** Times one visit, with a fresh seed and in a new browser so that nothing is cached. */
async function oneVisit(run: number): Promise<Record<string, number>> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
  const pause = (): Promise<void> => page.waitForTimeout(1500);
  await pause();
  await page.goto(pathToFileURL(FILE).href, { waitUntil: "commit" });
  const opening = await page.evaluate(drawn, undefined);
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
    "Another paper": paper,
    "Another title": title,
    "Replacing one puzzle of 200": replacing,
    "1,000 puzzles, to the preview": thousand,
    "1,000 puzzles, to the PDF": thousand + download,
  };
}

const visits: Record<string, number>[] = [];
for (let run = 0; run < RUNS; run++) visits.push(await oneVisit(run));
console.log("| What | Median, ms | Worst, ms |\n| --- | --- | --- |");
for (const name of Object.keys(visits[0] ?? {})) {
  const times = visits.map((visit) => Math.round(visit[name] ?? NaN)).sort((a, b) => a - b);
  console.log(`| ${name} | ${times[Math.floor(RUNS / 2)]} | ${times.at(-1)} |`);
}
console.log(`The file has ${(statSync(FILE).size / 1e6).toFixed(2)} MB.`);
