// Reads the visitor's files, and puts them into the work under a key.

import type { Notice } from "../app/session";
import type { BookBuilder, Problem } from "../engine/book-builder";
import { baseName } from "../engine/paths";
import type { Bytes, FileKind } from "../engine/protocol";
import { isMarkdown, keyNamed, MAX_FILE_MEGABYTES } from "./catalogue";
import { withoutCorrections, withTemplateForNames } from "./name-list";
import { allValues } from "./own-pages";
import { TEMPLATE_FILE } from "./template-text";
import { linesOf, withFile, withoutRivals, withSetting, type Work } from "./work";

export interface OwnFile {
  readonly name: string;
  readonly bytes: Bytes;
}

export interface IdentifiedFile extends OwnFile {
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
  const outcome = await builder.read("fileKind", file.name, file.bytes);
  return outcome.kind === "done" ? { ...file, type: outcome.value } : outcome;
}

/** Returns which of these names the file is a corrected copy of. A browser adds " (1)" to a second download. */
export function correctedName(names: readonly string[], file: OwnFile): string | undefined {
  const plain = (name: string): string => baseName(name).replace(/ ?\(\d+\)(?=\.\w+$)/, "");
  const isPage = isMarkdown(file.name);
  return (
    names.find((name) => baseName(name) === file.name) ??
    names.find((name) => isPage && baseName(name) === plain(file.name))
  );
}

/** Stores new contents for a file. The book may hold it with a folder or without, whichever way it is named. */
export function withContents(work: Work, path: string, bytes: Bytes): Work {
  const held = [path, ...work.files.keys()].find(
    (name) => work.files.has(name) && baseName(name) === baseName(path),
  );
  return withFile(work, held ?? baseName(path), bytes);
}

/**
 * Makes the file the key's value, or adds it to the values of a repeatable key. A page takes the place of one with
 * its name. Files of puzzles never do, since the records of two books may well share a name.
 */
export function withFileFor(work: Work, key: string, file: OwnFile, isAdded = false): Work {
  const earlier = isAdded ? linesOf(work, key) : [];
  const corrected = keyNamed(key)?.group === "Puzzles" ? undefined : correctedName(earlier, file);
  if (corrected) return withContents(work, corrected, file.bytes);
  const name = nameFor(isAdded ? work : withSetting(work, key, null), file);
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

/** Returns the file's name, with a number added if another file has it. Files from two folders may share a name. */
export function nameFor(work: Work, { name, bytes }: OwnFile): string {
  const taken = [TEMPLATE_FILE, ...allValues(work).flatMap((values) => values.split("\n").map(baseName))];
  const plain = name.replaceAll("\n", " ");
  const isThisFile = (held?: Bytes): boolean =>
    held?.length === bytes.length && held.every((byte, at) => byte === bytes[at]);
  let free = plain;
  for (let number = 2; taken.includes(free) && !isThisFile(work.files.get(free)); number++) {
    free = plain.replace(/(\.[^.]*)?$/, `-${number}$1`);
  }
  return free;
}
