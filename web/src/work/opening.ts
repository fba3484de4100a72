// Files that the visitor opens or drops: a template, a record, puzzles, a list of names, a font, a theme, a language,
// or their own pages and pictures.

import type { Bytes, Refusal } from "../engine/protocol";
import { type Problem, refused, type Studio } from "../engine/studio";
import { keysOf, namesAFile } from "./catalogue";
import { withoutCorrections } from "./name-list";
import { allValues, isMarkdown, isPicture, isShownIn } from "./own-pages";
import { type Locale, purposeOf, startFor, withoutSearch } from "./purposes";
import { withoutRivals, withTemplateForNames } from "./rivals";
import { TEMPLATE_FILE } from "./template-text";
import { commandOf, valueOf, withFile, withSetting, withTemplate, type Work } from "./work";

/** The engine's largest limit. It is checked here too, so that a film is not read into memory first. */
const MOST_MEGABYTES = 256;
const MOST_TOML_BYTES = 2 ** 20;
const FONT_MARKS = ["\0\x01\0\0", "OTTO", "true", "ttcf", "wOFF", "wOF2"];

export interface OwnFile {
  readonly name: string;
  readonly bytes: Bytes;
}

export async function readFile(file: File): Promise<OwnFile | Problem> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    return refused({ reason: `${file.name} is larger than ${MOST_MEGABYTES} MB` });
  }
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return refused({ reason: `${file.name} is a folder, or cannot be read` });
  }
}

function isFont({ bytes }: OwnFile): boolean {
  return FONT_MARKS.includes(String.fromCharCode(...bytes.subarray(0, 4)));
}

function isOwnPage({ name }: OwnFile): boolean {
  return isPicture(name) || isMarkdown(name);
}

/** A TOML file's headings tell what it is: a template, or the value of a key. */
function tomlKind({ name, bytes }: OwnFile): "template" | "theme" | "lang" | null {
  if (!/\.toml(\.txt)?$/i.test(name)) return null;
  // Without its zeros, UTF-16 shows its headings too.
  const text = new TextDecoder().decode(bytes.subarray(0, MOST_TOML_BYTES)).replaceAll("\0", "");
  if (
    /^\s*(based[-_]on\b|\[?(fonts|sizes|pens|spacing|colou?rs|captions|ornaments|openers)[.\]]|\[title-page\])/im.test(
      text,
    )
  )
    return "theme";
  return /^\s*\[(book|level|rules|variant|technique)\]/m.test(text) ? "lang" : "template";
}

export function missingFile({ reason }: Refusal): string | undefined {
  return /^the (?:file|record's picture) (.+) has (?:not been handed over|gone)$/s.exec(reason)?.[1];
}

/** Whether a setting names the file already, perhaps in a folder, or the engine has asked for it. */
function isAwaited(work: Work, file: OwnFile, { status: { problem } }: Studio): boolean {
  if (isShownIn(work.files, file.name)) return true;
  const named = keysOf("make").flatMap((key) =>
    [valueOf(work, key.name), ...(work.own?.sections ?? []).map((section) => section[key.name])]
      .flatMap((values) => values?.split("\n") ?? [])
      .filter((value) => namesAFile(key, value)),
  );
  const missing = problem?.kind === "refused" && missingFile(problem.refusal);
  return [...named, missing || ""].some((path) => path.split(/[/\\]/).at(-1) === file.name);
}

/** With the file as the key's value, or as one more of them. */
export function withFileFor(work: Work, key: string, file: OwnFile, isRepeatable = false): Work {
  const earlier = isRepeatable ? (work.flags[key]?.split("\n") ?? []) : [];
  const others = Object.entries({ ...work.own?.top, ...work.flags }).filter(([other]) => other !== key);
  const name = freeName(work, file, [
    TEMPLATE_FILE,
    ...earlier,
    ...others.flatMap(([, it]) => it.split("\n")),
  ]);
  const value = [...new Set([...earlier, name])].join("\n");
  const changed = withoutRivals(withSetting(withFile(work, name, file.bytes), key, value), key);
  return key === "names" ? withTemplateForNames(withoutCorrections(changed)) : changed;
}

/** With the files as a folder that is named after the key, in place of any that were there. */
export function withFolderFor(work: Work, key: string, files: readonly OwnFile[]): Work {
  const others = [...work.files].filter(([name]) => !name.startsWith(`${key}/`));
  const inFolder = files.map(({ name, bytes }) => [`${key}/${name}`, bytes] as const);
  return withoutRivals(withSetting({ ...work, files: new Map([...others, ...inFolder]) }, key, key), key);
}

/** A name for a section's file, under which it takes the place of no other. */
export function nameFor(work: Work, file: OwnFile): string {
  return freeName(work, file, [TEMPLATE_FILE, ...allValues(work).flatMap((it) => it.split("\n"))]);
}

/** Files from two folders may have one name, and neither may take the other's place. */
function freeName(work: Work, { name, bytes }: OwnFile, taken: readonly string[]): string {
  const plain = name.replaceAll("\n", " ");
  const isThisFile = (held?: Bytes): boolean =>
    held?.length === bytes.length && held.every((byte, at) => byte === bytes[at]);
  let free = plain;
  for (let number = 2; taken.includes(free) && !isThisFile(work.files.get(free)); number++) {
    free = plain.replace(/(\.[^.]*)?$/, `-${number}$1`);
  }
  return free;
}

/** A record brings all its settings. Other puzzles keep the look, if it was chosen for own puzzles. */
export async function withPuzzles(work: Work, file: OwnFile, locale: Locale, studio: Studio): Promise<Work> {
  if (commandOf(work) === "export") return withFileFor(withoutSearch(work), "from", file);
  const outcome = await studio.ask("isRecord", file.bytes);
  if (outcome.kind === "done" && outcome.value) {
    return withFileFor({ purpose: "own", flags: {}, own: null, files: work.files }, "from", file);
  }
  const start = work.purpose === "own" ? work : { ...startFor("own", locale, work), files: work.files };
  return withFileFor(start, "from", file);
}

async function withOpened(
  work: Work,
  file: OwnFile,
  locale: Locale,
  studio: Studio,
): Promise<Work | Problem> {
  const kind = tomlKind(file);
  const isNamed = isAwaited(work, file, studio);
  if (kind === "theme" || kind === "lang") {
    return isNamed ? withFile(work, file.name, file.bytes) : withFileFor(work, kind, file);
  }
  if (kind === "template") {
    const outcome = await studio.ask("readTemplate", file.name, file.bytes);
    if (outcome.kind !== "done") return outcome;
    return withTemplate({ ...work, purpose: purposeOf(outcome.value.top) }, outcome.value);
  }
  if (isFont(file) && !isNamed) {
    return withFileFor(work, /bold/i.test(file.name) ? "bold-font" : "font", file);
  }
  const isItsPuzzles = valueOf(work, "from")?.endsWith(file.name) && work.own !== null;
  if (isNamed && (!work.files.has(file.name) || isFont(file) || isOwnPage(file) || isItsPuzzles)) {
    return withFile(work, file.name, file.bytes);
  }
  if (work.purpose === "sell" && isOwnPage(file)) {
    return isPicture(file.name)
      ? withFileFor(work, "cover-image", file)
      : withFileFor(work, "front", file, true);
  }
  const isList = await studio.ask("isList", file.bytes);
  if (isList.kind !== "done" || !isList.value) return withPuzzles(work, file, locale, studio);
  if (valueOf(work, "words") === file.name) return withFile(work, file.name, file.bytes);
  const takesNames = work.purpose === "class" || valueOf(work, "names") !== undefined;
  return withFileFor(takesNames ? work : startFor("class", locale, work), "names", file);
}

/** All of them, or none. */
export async function withAllOpened(
  work: Work,
  files: readonly File[],
  locale: Locale,
  studio: Studio,
): Promise<Work | Problem> {
  const read: OwnFile[] = [];
  for (const file of files) {
    const outcome = await readFile(file);
    if ("kind" in outcome) return outcome;
    read.push(outcome);
  }
  // A template first, since it may name the others; and the look and the pictures last, since a record starts
  // afresh and a page names its pictures.
  const rank = (file: OwnFile): number =>
    tomlKind(file) === "template" ? 0 : isFont(file) || tomlKind(file) || isPicture(file.name) ? 2 : 1;
  let opened = work;
  let hasPuzzles = false;
  for (const file of read.toSorted((one, other) => rank(one) - rank(other))) {
    const isPage = opened.purpose === "sell" && isOwnPage(file);
    const mayBePuzzles = rank(file) === 1 && !isPage && !isAwaited(opened, file, studio);
    const outcome: Work | Problem =
      mayBePuzzles && hasPuzzles
        ? withFileFor(opened, "from", file, true)
        : await withOpened(opened, file, locale, studio);
    if ("kind" in outcome) return outcome;
    opened = outcome;
    hasPuzzles ||= mayBePuzzles && valueOf(opened, "from") !== undefined;
  }
  return opened;
}
