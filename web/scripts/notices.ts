// Collects the licences of everything in a build into one text. Paths are relative to web/.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** A component of the build, and the licence texts that must ship with it. */
export interface Part {
  readonly name: string;
  readonly texts: readonly string[];
}

interface Crate {
  readonly name: string;
  readonly version: string;
  readonly license: string | null;
  readonly repository: string | null;
  /** This is null for the project's own crates. */
  readonly source: string | null;
  readonly manifest_path: string;
}

const LICENCE_FILE = /licen[cs]e|copying|copyright|notice/i;
const OTHER_FILE = /^(tests|examples|benches)[\\/]|\.rs$/;
const APACHE = "../LICENSE-APACHE";

export function textOf(file: string): string {
  return readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim();
}

function cargo(...words: string[]): string {
  return execFileSync("cargo", [...words, "--locked"], { cwd: "..", encoding: "utf8", maxBuffer: 1e8 });
}

/**
 * Returns the crates that are linked in. Macros and build scripts are left out, since they only run during the
 * build.
 */
function linkedCrates(root: string, target: string): Crate[] {
  const tree = cargo("tree", "-p", root, "--target", target, "-e", "normal,no-proc-macro", "--prefix=none");
  const metadata = cargo("metadata", "--format-version=1", "--filter-platform", target);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

function ownTexts(crate: Crate): string[] {
  const folder = dirname(crate.manifest_path);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => LICENCE_FILE.test(path) && !OTHER_FILE.test(path))
    .map((path) => join(folder, path))
    .filter((file) => statSync(file).isFile())
    .sort()
    .map(textOf);
}

/** Finds the licence of a crate that is published without a licence file. */
function textsFromElsewhere(crate: Crate, crates: readonly Crate[]): string[] {
  const { repository, license } = crate;
  const siblings = crates.filter(
    (it) => repository && it.repository === repository && it.license === license,
  );
  const shared = siblings.flatMap(ownTexts);
  if (shared.length > 0) return shared;
  if (/^MIT( OR |\/)Apache-2\.0$/.test(license ?? "")) return [textOf(APACHE)];
  const [heading = ""] = textOf(join(dirname(crate.manifest_path), "src/lib.rs")).split("*/");
  if (heading.startsWith("/*") && heading.includes("Copyright"))
    return [heading.replace(/^[ /]\* ?/gm, "").trim()];
  throw new Error(`the licence of ${crate.name} ${crate.version} is nowhere to be found`);
}

/** Returns the components of a package of the workspace, as it is built for the target. */
export function rustParts(root: string, target: string): Part[] {
  const crates = linkedCrates(root, target);
  return [
    { name: "sudokubook (MIT OR Apache-2.0)", texts: [textOf("../LICENSE-MIT"), textOf(APACHE)] },
    { name: "The fonts (OFL-1.1)", texts: [textOf("../fonts/OFL.txt")] },
    {
      name: "Rust's standard library, by The Rust Project Contributors (MIT OR Apache-2.0)",
      texts: [textOf(APACHE)],
    },
    ...crates.map((crate) => {
      const texts = ownTexts(crate);
      return {
        name: `${crate.name} ${crate.version} (${crate.license})`,
        texts: texts.length > 0 ? texts : textsFromElsewhere(crate, crates),
      };
    }),
  ];
}

/** Returns each licence text once, under the names of all the components that share it. */
export function notices(parts: readonly Part[]): string {
  const byWords = new Map<string, { names: Set<string>; text: string }>();
  for (const { name, texts } of parts) {
    for (const text of texts) {
      const words = text.replace(/\s+/g, " ");
      const shared = byWords.get(words) ?? { names: new Set(), text };
      shared.names.add(name);
      byWords.set(words, shared);
    }
  }
  const sections = [...byWords.values()].map(({ names, text }) => `${[...names].join("\n")}\n\n${text}\n`);
  return sections.join("\n* * *\n\n");
}
