// Gives access to the library's keys, templates and other facts, which `web/build` writes into the page.

import type { Catalogue, Command, Key, Outline, Values } from "../engine/protocol";

export type { Key };

declare const CATALOGUE: Catalogue;

/** The text of each built-in theme and language, by the key's name and then by the file's name. */
declare const BUILT_IN_FILES: Readonly<Record<string, Values | undefined>>;

/** Each built-in pattern's name and rows, with an empty line between two. */
declare const PATTERNS: string;

const { keys, templates, usualPapers, pictureExtensions, markdownExtensions } = CATALOGUE;

export const MAX_FILE_MEGABYTES = CATALOGUE.maxFileMegabytes;

/** The names of the variants, grouped by their families. */
export const VARIANT_FAMILIES = CATALOGUE.variantFamilies;

export const TEMPLATE_NAMES = templates.map(([name]) => name);

/** The engine has only one thread in a browser, and the page asks for new puzzles with a new seed. */
const UNUSED_KEYS = ["threads", "new-puzzles"];

export function keysOf(command: Command): readonly Key[] {
  return keys[command].filter((key) => !UNUSED_KEYS.includes(key.name));
}

export function keyNamed(name: string, command: Command = "make"): Key | undefined {
  return keysOf(command).find((key) => key.name === name);
}

/** Returns whether the key says which puzzles to find, or how many, rather than how they look. */
export function choosesPuzzles(name: string): boolean {
  const group = keyNamed(name)?.group ?? "";
  return ["Puzzles", "Classes and series"].includes(group) || ["template", "words"].includes(name);
}

export function builtInTemplate(name: string | undefined): Outline | undefined {
  return templates.find(([own]) => own === name)?.[1];
}

export function builtInFile(key: string, name: string): string | undefined {
  const files = BUILT_IN_FILES[key] ?? {};
  return Object.hasOwn(files, name) ? files[name] : undefined;
}

export function patternRows(name: string): readonly string[] {
  const patterns = PATTERNS.split("\n\n").map((text) => text.split("\n"));
  return patterns.find(([own]) => own === name)?.slice(1) ?? [];
}

/** Returns whether this value of the key is a file to read. */
export function namesAFile(key: Key | undefined, value: string): boolean {
  if (key?.kind === "NameOrFolder") return !key.choices.includes(value);
  return key?.kind === "InputFile" || (key?.kind === "NameOrFile" && /[./\\]/.test(value));
}

/** Returns the paper that the library chooses if the settings name none. */
export function defaultPaper(printer: string | undefined, isFolded: boolean): string | undefined {
  const name = printer?.trim().toLowerCase() ?? keyNamed("printer")?.defaultValue;
  return usualPapers.find((usual) => usual.printer === name && usual.fold === isFolded)?.paper;
}

function hasExtension(name: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
}

export function isPicture(name: string): boolean {
  return hasExtension(name, pictureExtensions);
}

export function isMarkdown(name: string): boolean {
  return hasExtension(name, markdownExtensions);
}

/** Returns whether a switch is on. A template may write that in any of these ways. */
export function isOn(value: string | null | undefined): boolean {
  return /^(true|yes|on|1)$/i.test(value?.trim() ?? "");
}
