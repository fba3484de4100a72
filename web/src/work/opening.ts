// Puts the files that the visitor opens or drops into the work, each under the key that suits its kind.

import type { Notice } from "../app/session";
import { missingFile } from "../engine/diagnostics";
import type { Bytes, FileKind } from "../engine/protocol";
import type { Problem, BookBuilder } from "../engine/book-builder";
import { isMarkdown, keysOf, MAX_FILE_MEGABYTES, namesAFile } from "./catalogue";
import { withoutCorrections, withTemplateForNames } from "./name-list";
import { allValues, isReferencedIn } from "./own-pages";
import { type Locale, purposeOf, startFor, withoutSearch } from "./purposes";
import { TEMPLATE_FILE } from "./template-text";
import { commandOf, valueOf, withFile, withoutRivals, withSetting, withTemplate, type Work } from "./work";

/** Files that are opened together are taken in this order, where any other kind counts as 1. A template is first,
 * since it may name the others. The look and the pictures are last, since a record starts the work afresh and a page
 * names its pictures. */
const OPENING_ORDER: Partial<Record<FileKind, number>> = {
  Template: 0,
  Theme: 2,
  Language: 2,
  Font: 2,
  Picture: 2,
};

export interface OwnFile {
  readonly name: string;
  readonly bytes: Bytes;
}

interface IdentifiedFile extends OwnFile {
  readonly type: FileKind;
}

export async function readFile(file: File): Promise<OwnFile | Notice> {
  const fields = { file: file.name, megabytes: MAX_FILE_MEGABYTES };
  // The engine checks the size too, but only after a film would have been read into memory.
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) return { kind: "said", phrase: "problem.largeFile", fields };
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return { kind: "said", phrase: "problem.unreadable", fields };
  }
}

/** Asks the engine what kind of file it is. */
export async function identify(file: OwnFile, builder: BookBuilder): Promise<IdentifiedFile | Problem> {
  const outcome = await builder.call("fileKind", file.name, file.bytes);
  // A search that is no longer wanted ends its worker, and with it the calls that were waiting there.
  const final = outcome.kind === "ended" ? await builder.call("fileKind", file.name, file.bytes) : outcome;
  return final.kind === "done" ? { ...file, type: final.value } : final;
}

function isOwnPage({ name, type }: IdentifiedFile): boolean {
  return type === "Picture" || isMarkdown(name);
}

/** Returns whether a setting already names the file, perhaps in a folder, or the engine has asked for it. */
function isAwaited(work: Work, file: OwnFile, { status: { problem } }: BookBuilder): boolean {
  if (isReferencedIn(work.files, file.name)) return true;
  const named = keysOf("make").flatMap((key) =>
    [valueOf(work, key.name), ...(work.own?.sections ?? []).map((section) => section[key.name])]
      .flatMap((values) => values?.split("\n") ?? [])
      .filter((value) => namesAFile(key, value)),
  );
  const missing = problem?.kind === "refused" && missingFile(problem.diagnostic);
  return [...named, missing || ""].some((path) => path.split(/[/\\]/).at(-1) === file.name);
}

/** Makes the file the key's value, or adds it to the values of a repeatable key. */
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

/** Stores the files in a folder named after the key, in place of any that were there, and sets the key to it. */
export function withFolderFor(work: Work, key: string, files: readonly OwnFile[]): Work {
  const others = [...work.files].filter(([name]) => !name.startsWith(`${key}/`));
  const inFolder = files.map(({ name, bytes }) => [`${key}/${name}`, bytes] as const);
  return withoutRivals(withSetting({ ...work, files: new Map([...others, ...inFolder]) }, key, key), key);
}

/** Returns a name for a section's file that no other file of the work has. */
export function nameFor(work: Work, file: OwnFile): string {
  return freeName(work, file, [TEMPLATE_FILE, ...allValues(work).flatMap((it) => it.split("\n"))]);
}

/** Returns the file's name, with a number added if another file has it. Files from two folders may share a name. */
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

/**
 * Opens a file of puzzles. A record brings all its settings. Other puzzles keep the current look, if that was
 * chosen for the visitor's own puzzles.
 */
export function withPuzzles(work: Work, file: IdentifiedFile, locale: Locale): Work {
  if (commandOf(work) === "export") return withFileFor(withoutSearch(work), "from", file);
  if (file.type === "Record") {
    return withFileFor({ purpose: "own", flags: {}, own: null, files: work.files }, "from", file);
  }
  const start = work.purpose === "own" ? work : { ...startFor("own", locale, work), files: work.files };
  return withFileFor(start, "from", file);
}

async function withOpened(
  work: Work,
  file: IdentifiedFile,
  locale: Locale,
  builder: BookBuilder,
): Promise<Work | Notice> {
  const { type } = file;
  const isNamed = isAwaited(work, file, builder);
  if (type === "Theme" || type === "Language") {
    return isNamed
      ? withFile(work, file.name, file.bytes)
      : withFileFor(work, type === "Theme" ? "theme" : "lang", file);
  }
  if (type === "Template") {
    const outcome = await builder.call("readTemplate", file.name, file.bytes);
    if (outcome.kind !== "done") return outcome;
    return withTemplate({ ...work, purpose: purposeOf(outcome.value.top) }, outcome.value);
  }
  if (type === "Font" && !isNamed) {
    return withFileFor(work, /bold/i.test(file.name) ? "bold-font" : "font", file);
  }
  const isTemplatesPuzzleFile = valueOf(work, "from")?.endsWith(file.name) && work.own !== null;
  if (
    isNamed &&
    (!work.files.has(file.name) || type === "Font" || isOwnPage(file) || isTemplatesPuzzleFile)
  ) {
    return withFile(work, file.name, file.bytes);
  }
  if (work.purpose === "sell" && isOwnPage(file)) {
    return type === "Picture"
      ? withFileFor(work, "cover-image", file)
      : withFileFor(work, "front", file, true);
  }
  if ((type === "Unknown" || type === "Picture") && work.purpose !== "own") {
    return { kind: "said", phrase: "problem.unknownFile", fields: { file: file.name } };
  }
  if (type !== "NameList") return withPuzzles(work, file, locale);
  if (valueOf(work, "words") === file.name) return withFile(work, file.name, file.bytes);
  const takesNames = work.purpose === "class" || valueOf(work, "names") !== undefined;
  return withFileFor(takesNames ? work : startFor("class", locale, work), "names", file);
}

/** Opens all the files, or none of them if one fails. */
export async function withAllOpened(
  work: Work,
  files: readonly File[],
  locale: Locale,
  builder: BookBuilder,
): Promise<Work | Notice> {
  const read: IdentifiedFile[] = [];
  for (const file of files) {
    const contents = await readFile(file);
    const outcome = "kind" in contents ? contents : await identify(contents, builder);
    if ("kind" in outcome) return outcome;
    read.push(outcome);
  }
  const rank = (file: IdentifiedFile): number => OPENING_ORDER[file.type] ?? 1;
  let opened = work;
  let hasPuzzles = false;
  for (const file of read.toSorted((one, other) => rank(one) - rank(other))) {
    const isPage = opened.purpose === "sell" && isOwnPage(file);
    const mayBePuzzles = rank(file) === 1 && !isPage && !isAwaited(opened, file, builder);
    const outcome: Work | Notice =
      mayBePuzzles && hasPuzzles
        ? withFileFor(opened, "from", file, true)
        : await withOpened(opened, file, locale, builder);
    if ("kind" in outcome) return outcome;
    opened = outcome;
    hasPuzzles ||= mayBePuzzles && valueOf(opened, "from") !== undefined;
  }
  return opened;
}
