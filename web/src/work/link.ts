// Reads and writes settings in the address's fragment, as in `#count=100&clues=44..26&seed=1`. A link may come from
// anyone, so it can only change settings, and cannot name a file to read or to write.

import type { Command, Outline, Values } from "../engine/protocol";
import type { BuiltBook } from "../engine/book-builder";
import { builtInTemplate, isOn, keyNamed, namesAFile } from "./catalogue";
import { outputName } from "./names";
import { type Locale, localised, purposeOf, usualPaper } from "./purposes";
import { flagsOf, standaloneTemplate } from "./request";
import { commandOf, freshSeed, PURPOSES, withTemplate, type Work } from "./work";

export interface Link {
  readonly work: Work;
  /** The link's fields that are not settings, or that a link may not set. */
  readonly ignored: readonly string[];
}

function settingsIn(fields: URLSearchParams, command: Command, ignored: string[]): Values {
  const values: Record<string, string> = {};
  for (const [name, value] of fields) {
    const key = keyNamed(name, command);
    const kind = key?.kind;
    const isAFile = namesAFile(key, value) || (name === "template" && !builtInTemplate(value));
    if (kind === undefined || isAFile) ignored.push(name);
    else if (kind === "OutputFile") values[name] = outputName(name);
    else if (kind === "Switch" && (value === "" || isOn(value))) values[name] = "true";
    else values[name] = value;
  }
  return values;
}

/** Parses a link's fragment, and returns null if it has no fields. */
export function parseLink(fragment: string, locale: Locale): Link | null {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (fields.size === 0) return null;
  const named = PURPOSES.find((purpose) => purpose === fields.get("purpose") && purpose !== "own");
  const command = commandOf({ purpose: named ?? "home", flags: named ? Object.fromEntries(fields) : {} });
  const sectionFields = command === "export" ? [] : fields.getAll("section");
  fields.delete("purpose");
  if (sectionFields.length > 0) fields.delete("section");

  const ignored: string[] = [];
  const flags = settingsIn(fields, command, ignored);
  const sections = sectionFields.map((text) => settingsIn(new URLSearchParams(text), "make", ignored));
  const seeded = { ...flags, seed: flags.seed ?? freshSeed() };
  let work: Work = { purpose: named ?? purposeOf(flags), flags: seeded, own: null, files: new Map() };
  if (sections.length > 0) {
    const { template, ...top } = work.flags;
    work = withTemplate(work, { top: { ...builtInTemplate(template)?.top, ...top }, sections });
  }
  return { work: localised(work, locale), ignored };
}

function encoded(fields: readonly (readonly [string, string])[]): string {
  // Commas are safe in a fragment, and clue counts are easier to read with them.
  return new URLSearchParams(fields as [string, string][]).toString().replaceAll("%2C", ",");
}

/** Returns the fragment for a link to the book, or null if the book needs a file, which a link cannot carry. */
export function linkFragment(built: BuiltBook): string | null {
  const { work } = built;
  const command = commandOf(work);
  const outline: Outline | null = work.own ? standaloneTemplate(built) : { top: flagsOf(work), sections: [] };
  if (
    !outline ||
    Object.entries(outline.top).some(([name, value]) => namesAFile(keyNamed(name, command), value))
  ) {
    return null;
  }
  // The link names the paper and the language, since the reader's browser would otherwise choose them.
  const paper = command === "make" && usualPaper(work);
  const local: Values = paper ? { paper, lang: "en" } : { lang: "en" };
  const sections = outline.sections.map((section) => ["section", encoded(Object.entries(section))] as const);
  return encoded([...Object.entries({ purpose: work.purpose, ...local, ...outline.top }), ...sections]);
}
