// Takes the manual's screenshots of the page. docs/images/make.sh runs it.

import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const LOCALES = { browser: "en-GB", "browser-es": "es-ES" };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const [name, locale] of Object.entries(LOCALES)) {
  const page = await browser.newPage({ locale, viewport: { width: 1400, height: 900 } });
  await page.goto(`${pathToFileURL("dist/sudokubook.html").href}#count=100&seed=1`);
  await page.waitForFunction(() => {
    const papers = [...document.querySelectorAll(".paper")];
    return papers.length > 0 && papers.every((paper) => paper.querySelector("img")?.complete);
  });
  await page.screenshot({ path: `dist/${name}.png` });
}
await browser.close();
