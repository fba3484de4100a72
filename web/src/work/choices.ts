// Decides what a control shows for a key, and what else must change when the control is used.

import type { BuiltBook } from "../engine/book-builder";
import { isOn, type Key, keyNamed, namesAFile } from "./catalogue";
import { outputName } from "./names";
import { withoutCorrections, withTemplateForNames } from "./name-list";
import { allValues, isReferencedIn } from "./own-pages";
import { type Locale, usualPaper, withBuiltInTemplate, withSheet } from "./purposes";
import { withLanguage } from "./typed-pages";
import { freshSeed, templateOf, valueOf, withoutRivals, withSetting, type Work } from "./work";

/** These keys are cleared when the print shop changes, since a value for one shop does not suit another. */
const SHOP_KEYS = ["binding", "ink", "spine-width", "file-date", "price", "bleed", "crop-marks"];

/** Returns whether the template's sections have their own values for the key, and no flag overrules them. */
export function isBySection(work: Work, key: Key): boolean {
  const { top, sections } = templateOf(work);
  if (!key.isInherited || key.name in work.flags || valueOf(work, "from") !== undefined) return false;
  // At the top of a template, `count` is each section's count, but the control shows the whole book's.
  const isCountPerSection = key.name === "count" && sections.length > 0 && key.name in top;
  return isCountPerSection || sections.some((section) => key.name in section);
}

/** Returns the value that the key's control shows, or undefined if it shows the key's default. */
export function shownValue(work: Work, built: BuiltBook | null, key: Key): string | undefined {
  if (isBySection(work, key)) return undefined;
  // A record has settings too, which only the engine has read.
  const from = valueOf(work, "from");
  const isRead = from !== undefined && built !== null && valueOf(built.work, "from") === from;
  const isFromRecord = isRead && valueOf(built.work, key.name) === undefined;
  const value = valueOf(work, key.name) ?? (isFromRecord ? built.summary.outline?.top[key.name] : undefined);
  if (key.name === "template") return work.own ? "own" : value;
  if (key.name === "theme") return value ?? built?.summary.theme ?? undefined;
  return key.name === "paper" ? (value ?? usualPaper(work)) : value;
}

export function withCover(work: Work): Work {
  return withSetting(work, "cover", valueOf(work, "cover") ?? outputName("cover"));
}

function withPrinter(work: Work, printer: string | null): Work {
  const cleared = SHOP_KEYS.reduce((without, key) => withSetting(without, key, null), work);
  const changed = withSetting(cleared, "printer", printer);
  const isForShop = (valueOf(changed, "printer") ?? "home") !== "home";
  if (isForShop) return withCover(changed);
  return withSetting(withSetting(changed, "cover", null), "stock", null);
}

/** Sets a switch, or leaves it out if that has the same effect, which keeps the command line short. */
function withSwitch(work: Work, key: Key, value: string): Work {
  const without = withSetting(work, key.name, null);
  const isKnown = valueOf(work, "from") === undefined && !isBySection(without, key) && !key.hasVaryingDefault;
  const isRedundant = isKnown && isOn(valueOf(without, key.name) ?? key.defaultValue) === isOn(value);
  return isRedundant ? without : withSetting(work, key.name, value);
}

/** Drops the files that no setting names, since they would only fill the browser's storage. */
export function withoutUnusedFiles(work: Work): Work {
  // A theme's file may name fonts.
  if (namesAFile(keyNamed("theme"), valueOf(work, "theme") ?? "")) return work;
  const values = allValues(work);
  const named = [...work.files].filter(([name]) =>
    values.some((value) => value.includes(name) || name.startsWith(`${value}/`)),
  );
  const shown = [...work.files].filter(([name]) => isReferencedIn(named, name));
  return { ...work, files: new Map([...named, ...shown]) };
}

export function withChoice(work: Work, key: Key, value: string | null, locale: Locale): Work {
  const { name, kind } = key;
  if (name === "template" && value !== null) return withBuiltInTemplate(work, value, locale);
  if (name === "printer") return withPrinter(work, value);
  if (name === "print-on" && value !== null) return withSheet(work, value);
  if (name === "cover-design" && value !== null) return withCover(withSetting(work, name, value));
  if (name === "lang") return withLanguage(work, value);
  if (name === "format") return withSetting(work, name, value ?? key.defaultValue);
  if (name === "seed") return withSetting(work, name, value ?? freshSeed());
  if (kind === "Switch" && value !== null) return withSwitch(work, key, value);
  if (name === "names")
    return withoutUnusedFiles(withTemplateForNames(withSetting(withoutCorrections(work), name, value)));
  if (kind === "InputFile") return withoutUnusedFiles(withSetting(work, name, value));
  const changed = withSetting(work, name, value);
  return value === null ? changed : withoutRivals(changed, name);
}
