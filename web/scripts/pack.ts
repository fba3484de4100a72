// Packs the engine, the scripts and the styles into dist/sudokubook.html. `web/build` runs it from web/.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { catalogue, initSync, variantPictures } from "../dist/engine/engine.js";
import { dependencies } from "../package.json";
import { bookWords } from "./book-words";
import { tomlFiles } from "./built-in-files";
import { notices, rustParts, textOf } from "./notices";

const OUTPUT = "dist/sudokubook.html";
/** The page must stay small enough to send by e-mail and to open at once. */
const MAX_BYTES = 10e6;
/** A piece of base64 can be decoded by itself, since this length is a multiple of four. */
const PIECE = /.{1,262144}/g;
const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#1b3a63"/>' +
  '<path d="M6 2v12M10 2v12M2 6h12M2 10h12" stroke="#fff"/></svg>';

function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, it]) => [name, JSON.stringify(it)]),
  );
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // Chromium cannot start a module worker on a page that was opened from a file.
    format: "iife",
    target: ["es2022", "safari16.4"],
    define,
    write: false,
  });
  // Chromium reads the page a quarter faster if all of it is ASCII. esbuild sees to that but for regular expressions.
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return outputFiles.map((file) => file.text.replace(/[\u0080-\uffff]/g, escaped)).join("");
}

/** Returns elements that hold the contents gzipped and in base64. Many short ones are parsed faster than one long one. */
function packed(name: string, contents: Buffer | string): string {
  const pieces = gzipSync(contents, { level: 9 }).toString("base64").match(PIECE) ?? [];
  return pieces
    .map((piece) => `<script type="text/plain" data-packed="${name}">${piece}</script>`)
    .join("\n");
}

/** Rounds the paths of SVG in JSON to a tenth of a point, which is enough for a thumbnail and packs far smaller. */
function coarsened(json: string): string {
  const rounded = (number: string): string => String(Math.round(Number(number) * 10) / 10);
  return json.replace(/ d=\\"[^"]*"/g, (path) => path.replace(/\d+\.\d+/g, rounded));
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const module = readFileSync("dist/engine/engine_bg.wasm");
initSync({ module });
const languages = tomlFiles("../src/typeset/lang");
const script = bundle("src/main.tsx", {
  CATALOGUE: JSON.parse(catalogue()),
  BOOK_WORDS: bookWords(languages),
  BUILT_IN_FILES: { theme: tomlFiles("../themes"), lang: languages },
  PATTERNS: readFileSync("../src/app/settings/patterns.txt", "utf8"),
  VERSION: /^version = "(.*)"$/m.exec(readFileSync("../Cargo.toml", "utf8"))?.[1],
  COMPILER_SOURCE: bundle("src/engine/compiler.ts"),
  WORKER_SOURCE: bundle("src/engine/worker.ts"),
});
const licences = notices([
  ...rustParts("sudokubook-web", "wasm32-unknown-unknown"),
  ...Object.entries(dependencies).map(([name, version]) => ({
    name: `${name} ${version}`,
    texts: [textOf(`node_modules/${name}/LICENSE`)],
  })),
]);
const style = bundle("src/style/main.css");
// The policy lets the page load and run only what is in this file.
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  "worker-src blob:",
  "img-src blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>sudokubook</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${style}</style>
</head>
<body>
<noscript>This page makes sudoku books on your own computer, and needs JavaScript to do it.</noscript>
${packed("engine", module)}
${packed("licences", licences)}
${packed("variant-pictures", coarsened(variantPictures()))}
<script>${script}</script>
</body>
</html>
`;
if (Buffer.byteLength(page) > MAX_BYTES) throw new Error(`the page has grown past ${MAX_BYTES} bytes`);
writeFileSync(OUTPUT, page);
console.log(`Wrote web/${OUTPUT}: ${(Buffer.byteLength(page) / 1e6).toFixed(2)} MB`);
