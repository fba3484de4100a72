// Times the default book from settings to PDF, alternating between the page's worker in Chromium and one native
// thread.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

import type { Call, Reply, Request } from "../src/engine/protocol";

const RUNS = 15;
const COMMAND = "../target/release/sudokubook";

type Caller = (call: Call) => Promise<void>;

/** Starts a worker, and returns a function that calls it. This runs in the browser. */
async function startWorker({ source, engine }: { source: string; engine: string }): Promise<Caller> {
  const worker = new Worker(URL.createObjectURL(new Blob([source])));
  const caller: Caller = (call) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === "done") resolve();
        else if (data.kind !== "progress") reject(new Error(JSON.stringify(data)));
      };
      worker.postMessage(call);
    });
  const module = await WebAssembly.compile(Uint8Array.from(atob(engine), (letter) => letter.charCodeAt(0)));
  await caller({ name: "start", args: [module] });
  return caller;
}

/** Returns the milliseconds that one book takes. This runs in the browser. */
async function timeBook(caller: Caller, request: Request): Promise<number> {
  const began = performance.now();
  // No step is as large as this, so the one worker does all the searching.
  const minStep = 1e9;
  await caller({ name: "beginSearch", args: [] });
  await caller({ name: "build", args: [1, request, undefined, Infinity, minStep] });
  await caller({ name: "output", args: [0] });
  return performance.now() - began;
}

function timeNative({ flags }: Request): number {
  const words = [
    "make",
    "-q",
    "--threads=1",
    "-o",
    "dist/native.pdf",
    ...flags.map((it) => `--${it.join("=")}`),
  ];
  const began = performance.now();
  execFileSync("taskset", ["-c", "0", COMMAND, ...words], {
    env: { ...process.env, SUDOKUBOOK_VECTORS: "avx2" },
  });
  return performance.now() - began;
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN;
}

const bundled = buildSync({
  entryPoints: ["src/engine/worker.ts"],
  bundle: true,
  format: "iife",
  write: false,
  logLevel: "error",
});
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
const caller = await page.evaluateHandle(startWorker, {
  source: bundled.outputFiles.map((file) => file.text).join(""),
  engine: readFileSync("dist/engine/engine_bg.wasm", "base64"),
});
const [inBrowser, native]: [number[], number[]] = [[], []];
for (let seed = 1; seed <= RUNS; seed++) {
  const flags = Object.entries({ count: "100", seed: String(seed) });
  const request: Request = { command: "make", flags, name: "sudoku.pdf" };
  inBrowser.push(await caller.evaluate(timeBook, request));
  // The browser goes on compiling for a while.
  await page.waitForTimeout(300);
  native.push(timeNative(request));
}
await browser.close();
const [ours, theirs] = [median(inBrowser), median(native)];
console.log(
  `The default book takes ${ours.toFixed(0)} ms, which is ${(ours / theirs).toFixed(1)} times one native AVX2 ` +
    `thread's ${theirs.toFixed(0)} ms. The first, in a new browser, took ${inBrowser[0]?.toFixed(0)} ms.`,
);
