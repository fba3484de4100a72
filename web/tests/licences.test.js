// Tests that the page carries its licences.

import assert from "node:assert/strict";

import { press, visit } from "./harness.js";

visit("the page shows the licences of all that it holds", { hash: "#count=1&size=4" }, async (page) => {
  await press(page, "About");
  await page.getByText("Licences", { exact: true }).click();
  const text = await page.locator(".notices:not(:empty)").textContent();
  for (const part of [
    "printpdf",
    "tiny-skia",
    "wasm-bindgen",
    "preact",
    "fflate",
    "SIL OPEN FONT",
    "Nayuki",
  ]) {
    assert.ok(text.includes(part), part);
  }
});
