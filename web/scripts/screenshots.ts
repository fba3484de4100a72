// Takes the manual's screenshots of the page, in English and in Spanish. docs/images/make.sh runs it.

import { pathToFileURL } from "node:url";

import { chromium, type Page } from "playwright-core";

import en from "../src/words/en.json";
import es from "../src/words/es.json";

const PAGE = pathToFileURL(process.env.SUDOKUBOOK_PAGE ?? "dist/sudokubook.html").href;

/** Each language has the page's labels, and the texts that its guide tells the reader to type. */
const LANGUAGES = [
  {
    suffix: "",
    locale: "en-GB",
    words: en,
    title: "Winter Sudoku",
    home: "Rose House",
    pupils: "Name,Group\nAna Ruiz,A\nBen Okafor,C",
  },
  {
    suffix: "-es",
    locale: "es-ES",
    words: es,
    title: "Sudokus de invierno",
    home: "Residencia Los Olivos",
    pupils: "Nombre,Grupo de nivel\nAna Ruiz,A\nBruno Gil,C",
  },
];

interface Scene {
  /** The settings of the link that opens the page. */
  readonly link: Record<string, string>;
  readonly act?: (page: Page) => Promise<void>;
}

function scenes({ words, title, home, pupils }: (typeof LANGUAGES)[number]): Record<string, Scene> {
  const showSteps = async (page: Page): Promise<void> => {
    await page.getByRole("radio", { name: words["preview.sheets"], exact: true }).click();
    await page.getByRole("tab", { name: words["tab.print"] }).click();
  };
  return {
    browser: { link: { count: "100" } },
    "browser-booklet": { link: { title, count: "48", fold: "true" }, act: showSteps },
    "browser-zine": { link: { template: "zine" }, act: showSteps },
    "browser-class": {
      link: { template: "worksheet" },
      act: async (page) => {
        const box = page.getByLabel(words["class.paste"]);
        await box.fill(pupils);
        await box.blur();
        await page.getByRole("table").waitFor();
        await settled(page);
        // Reloading clears the remark that the names have changed the puzzles.
        await page.reload();
        await page.getByRole("table").waitFor();
        await box.evaluate((element) => element.parentElement?.scrollIntoView());
      },
    },
    "browser-care-home": { link: { template: "gentle", title: home, "start-date": "2027-01-18" } },
    "browser-newsletter": {
      link: { purpose: "newsletter", count: "4", difficulty: "medium", format: "png" },
    },
    "browser-book-to-sell": {
      link: { template: "paperback", cover: "cover.pdf", title, author: "Ana Ruiz" },
      act: (page) => page.getByRole("radio", { name: words["preview.cover"], exact: true }).click(),
    },
    "browser-correcting": {
      link: { title, count: "100", difficulty: "medium" },
      act: (page) => page.getByLabel(words["preview.change"].replace("{number}", "")).first().click(),
    },
  };
}

async function settled(page: Page): Promise<void> {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.waitForFunction(() => {
    const papers = [...document.querySelectorAll(".preview[aria-busy=false] .paper")];
    if (papers.length === 0 || document.querySelector("[aria-busy=true]")) return false;
    return papers.every((paper) => paper.querySelector("img")?.complete);
  });
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const language of LANGUAGES) {
  const { locale, suffix } = language;
  for (const [name, { link, act }] of Object.entries(scenes(language))) {
    const page = await browser.newPage({ locale, viewport: { width: 1280, height: 800 } });
    await page.goto(`${PAGE}#${new URLSearchParams({ ...link, seed: "1" }).toString()}`);
    await settled(page);
    await act?.(page);
    await settled(page);
    await page.screenshot({ path: `dist/screenshots/${name}${suffix}.png`, animations: "disabled" });
    await page.close();
  }
}
await browser.close();
