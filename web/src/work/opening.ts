// Decides where each file that the visitor opens or drops belongs: in the open book, or in another book. Where it
// could be several things, the visitor is asked.

import type { Notice } from "../app/session";
import type { BookBuilder } from "../engine/book-builder";
import { missingFile } from "../engine/diagnostics";
import { baseName } from "../engine/paths";
import type { Bytes, FileKind, OpenedRecord } from "../engine/protocol";
import { isMarkdown, keyNamed, keysOf, namesAFile } from "./catalogue";
import { withoutUnusedFiles } from "./choices";
import { withoutCorrections } from "./name-list";
import { outputName } from "./names";
import {
  correctedName,
  type IdentifiedFile,
  identify,
  readFile,
  withContents,
  withFileFor,
} from "./own-files";
import { isReferencedIn } from "./own-pages";
import { type Locale, purposeOf, startFor, withoutSearch } from "./purposes";
import { setRecord } from "./records";
import { commandOf, linesOf, valueOf, withSetting, withTemplate, type Work } from "./work";

/**
 * Files that are opened together are taken in this order, where any other kind counts as 1. A template or a record is
 * first, since it may name the others. The look and the pictures are last, since they go into whichever book the
 * others start, and a page names its pictures.
 */
const OPENING_ORDER: Partial<Record<FileKind, number>> = {
  Template: 0,
  Record: 0.5,
  Theme: 2,
  Language: 2,
  Font: 2,
  Picture: 2,
};

const PAGE_KEYS = ["front", "back"];
const PICTURE_KEYS = ["cover-image", "logo", ...PAGE_KEYS];

/** A file that could be the value of any of these keys. */
export interface Question {
  readonly file: IdentifiedFile;
  readonly keys: readonly string[];
  /** The pictures that the file names, and that were opened with it. */
  readonly pictures: readonly IdentifiedFile[];
}

export interface Opened {
  readonly work: Work;
  /** Whether the work is another book than the open one. */
  readonly isAnother: boolean;
  /** The puzzles of a record that was opened. */
  readonly record?: Bytes;
  /** The other books that were among the files. They go on the shelf. */
  readonly others: readonly Work[];
  readonly questions: readonly Question[];
}

interface Context {
  readonly locale: Locale;
  readonly builder: BookBuilder;
  /** All the files that are opened together. A record may name any of them. */
  readonly companions: Work["files"];
}

/** Returns the paths of all the files that the settings name. */
function namedFiles(work: Work): string[] {
  return keysOf("make").flatMap((key) =>
    [valueOf(work, key.name), ...(work.own?.sections ?? []).map((section) => section[key.name])]
      .flatMap((values) => values?.split("\n") ?? [])
      .filter((value) => namesAFile(key, value)),
  );
}

/** Returns the names of the files that the book needs and lacks, starting with one that the engine has asked for. */
export function missingFiles(work: Work, askedFor: string): string[] {
  const held = [...work.files.keys()].map(baseName);
  const isAFolder = (path: string): boolean => path === valueOf(work, "pictures");
  const lacking = namedFiles(work).filter((path) => !isAFolder(path) && !held.includes(baseName(path)));
  return [...new Set([askedFor, ...lacking].map(baseName))];
}

/** Returns the name by which the book knows the file, if this is a missing file or a corrected copy. */
function knownName(
  work: Work,
  file: IdentifiedFile,
  { status: { problem } }: BookBuilder,
): string | undefined {
  const missing = problem?.kind === "refused" ? missingFile(problem.diagnostic) : undefined;
  if (missing && correctedName([missing], file)) return missing;
  const name = correctedName(namedFiles(work), file);
  // A record that the book already has is more likely another book's than a corrected one.
  if (file.type === "Record") return name && !correctedName([...work.files.keys()], file) ? name : undefined;
  const isReferenced = file.type === "Picture" && isReferencedIn(work.files, file.name);
  return name ?? (isReferenced ? file.name : undefined);
}

/** Returns the keys that the file might be meant for, or none if its kind leaves no doubt. */
function possibleKeys(work: Work, { name, type }: IdentifiedFile): string[] {
  const isText = isMarkdown(name) || (/\.txt$/i.test(name) && type === "Unknown");
  const pageKeys = type === "Picture" ? PICTURE_KEYS : isText ? PAGE_KEYS : [];
  // A short text such as a dedication looks just like a list of names.
  const mayBeAPage = type === "NameList" && /\.txt$/i.test(name) && work.purpose === "sell";
  const keys = (mayBeAPage ? PAGE_KEYS : pageKeys).filter((key) => keyNamed(key, commandOf(work)));
  if (keys.length === 0) return [];
  return [...keys, ...(type === "NameList" ? ["names"] : type === "Puzzles" ? ["from"] : [])];
}

/** Returns the work that a record stands for. It has the record's settings as its template, and its files. */
export function workOfRecord({ outline, files, hasCover, exportFlags }: OpenedRecord): Work {
  const purpose = exportFlags.length > 0 ? "newsletter" : purposeOf(outline.top);
  const top = hasCover ? { ...outline.top, cover: outputName("cover") } : outline.top;
  const work = withTemplate({ purpose, flags: {}, own: null, files }, { ...outline, top });
  return { ...work, flags: { ...work.flags, ...Object.fromEntries(exportFlags) } };
}

function asAnother(opened: Opened, work: Work, record?: Bytes): Opened {
  if (!opened.isAnother) return { ...opened, work, record, isAnother: true };
  setRecord(opened.work, opened.record);
  return { ...opened, work, record, others: [...opened.others, opened.work] };
}

/** Gives a key a file. Puzzles and names take the place of what a book is made of, so they start another. */
export function withFileAs(opened: Opened, key: string, file: IdentifiedFile, locale: Locale): Opened {
  const { work } = opened;
  if (key === "names") {
    const hasNames = valueOf(work, "names") !== undefined;
    const start = hasNames || work.purpose === "class" ? work : startFor("class", locale);
    const changed = withFileFor(start, "names", file);
    return { ...opened, work: changed, isAnother: opened.isAnother || hasNames || start !== work };
  }
  if (key !== "from") {
    const changed = withFileFor(work, key, file, keyNamed(key)?.isRepeatable);
    const needsCover = key === "cover-image" && valueOf(work, "cover") === undefined;
    return { ...opened, work: needsCover ? withSetting(changed, "cover", outputName("cover")) : changed };
  }
  const hasPuzzles = linesOf(work, "from").length > 0;
  // Files of puzzles that are opened together make one book.
  if (hasPuzzles && opened.isAnother) return { ...opened, work: withFileFor(work, "from", file, true) };
  const keepsItsLook = work.purpose === "own" || commandOf(work) === "export" || opened.isAnother;
  const start = keepsItsLook ? withoutSearch(work) : startFor("own", locale);
  return { ...opened, work: withFileFor({ ...start, name: undefined }, "from", file), isAnother: true };
}

async function withOpened(opened: Opened, file: IdentifiedFile, context: Context): Promise<Opened | Notice> {
  const { work } = opened;
  const { builder, locale, companions } = context;
  const { name, bytes, type } = file;
  const known = type === "Template" ? undefined : knownName(work, file, builder);
  if (known) {
    const changed = withContents(work, known, bytes);
    return { ...opened, work: valueOf(work, "names") === known ? withoutCorrections(changed) : changed };
  }
  const keys = possibleKeys(work, file);
  const showsIt = ({ file: page }: Question): boolean => isReferencedIn([[page.name, page.bytes]], name);
  if (opened.questions.some(showsIt)) {
    const withPicture = (one: Question): Question => ({ ...one, pictures: [...one.pictures, file] });
    return { ...opened, questions: opened.questions.map((one) => (showsIt(one) ? withPicture(one) : one)) };
  }
  if (keys.length > 0) return { ...opened, questions: [...opened.questions, { file, keys, pictures: [] }] };
  switch (type) {
    case "Template": {
      const outcome = await builder.read("readTemplate", name, bytes);
      if (outcome.kind !== "done") return outcome;
      // A template that was saved from the open book, or corrected, still finds its files.
      const blank = { purpose: purposeOf(outcome.value.top), flags: {}, own: null, files: work.files };
      return asAnother(opened, withoutUnusedFiles(withTemplate(blank, outcome.value)));
    }
    case "Record": {
      const outcome = await builder.read("openRecord", name, companions);
      if (outcome.kind !== "done") return outcome;
      // A template that is opened with its own record keeps that record's puzzles, as on the command line.
      const isItsRecord = opened.isAnother && !opened.record && correctedName(linesOf(work, "record"), file);
      const { record } = outcome.value;
      return isItsRecord ? { ...opened, record } : asAnother(opened, workOfRecord(outcome.value), record);
    }
    case "Theme":
      return withFileAs(opened, "theme", file, locale);
    case "Language":
      return withFileAs(opened, "lang", file, locale);
    case "Font":
      return withFileAs(opened, /bold/i.test(name) ? "bold-font" : "font", file, locale);
    case "NameList":
      return withFileAs(opened, "names", file, locale);
    case "Puzzles":
      return withFileAs(opened, "from", file, locale);
    default:
      // Where the page waits for puzzles, the engine says best why a file has none.
      return work.purpose === "own" && linesOf(work, "from").length === 0 && type === "Unknown"
        ? withFileAs(opened, "from", file, locale)
        : { kind: "said", phrase: "problem.unknownFile", fields: { file: name } };
  }
}

export function nothingOpened(work: Work): Opened {
  return { work, isAnother: false, others: [], questions: [] };
}

/** Reads and identifies all the files, or none of them if one fails. */
export async function identifyAll(
  files: readonly File[],
  builder: BookBuilder,
): Promise<IdentifiedFile[] | Notice> {
  const read: IdentifiedFile[] = [];
  for (const file of files) {
    const contents = await readFile(file);
    const outcome = "kind" in contents ? contents : await identify(contents, builder);
    if ("kind" in outcome) return outcome;
    read.push(outcome);
  }
  return read;
}

/** Opens all the files, or none of them if one fails. */
export async function withAllOpened(
  work: Work,
  files: readonly IdentifiedFile[],
  locale: Locale,
  builder: BookBuilder,
): Promise<Opened | Notice> {
  const context = { locale, builder, companions: new Map(files.map(({ name, bytes }) => [name, bytes])) };
  const rank = (file: IdentifiedFile): number => OPENING_ORDER[file.type] ?? 1;
  let opened = nothingOpened(work);
  for (const file of files.toSorted((one, other) => rank(one) - rank(other))) {
    const outcome = await withOpened(opened, file, context);
    if ("kind" in outcome) return outcome;
    opened = outcome;
  }
  return opened;
}
