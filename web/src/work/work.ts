// Defines `Work`, which is all that the visitor has chosen. Like a command line it has flags over a template, so
// that both give the same book. A work is never modified: each change makes a new one, and undo keeps the old.

import type { Bytes, Command, Fix, Outline, Values } from "../engine/protocol";
import { builtInTemplate, choosesPuzzles, keyNamed, keysOf } from "./catalogue";

export const PURPOSES = [
  "home",
  "class",
  "sheet",
  "pocket",
  "zine",
  "large",
  "care",
  "sell",
  "daily",
  "newsletter",
  "magazine",
  "course",
  "own",
] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Settings {
  /** The book's name on the shelf, if the visitor has given it one apart from its title. */
  readonly name?: string;
  readonly purpose: Purpose;
  readonly flags: Values;
  /** The visitor's own template, in place of a built-in one. */
  readonly own: Outline | null;
}

export interface Work extends Settings {
  readonly files: ReadonlyMap<string, Bytes>;
}

const NO_TEMPLATE: Outline = { top: {}, sections: [] };

/** Returns the command that makes the work. Only pictures have a format. */
export function commandOf({ purpose, flags }: Pick<Work, "purpose" | "flags">): Command {
  return purpose === "newsletter" || "format" in flags ? "export" : "make";
}

export function templateOf(work: Settings): Outline {
  return work.own ?? builtInTemplate(work.flags.template) ?? NO_TEMPLATE;
}

/** Returns the key's value in the flags, or else at the top of the template. */
export function valueOf(work: Settings, key: string): string | undefined {
  return work.flags[key] ?? templateOf(work).top[key];
}

/** Returns the values of a repeatable key. */
export function linesOf(work: Settings, key: string): string[] {
  return valueOf(work, key)?.split("\n") ?? [];
}

/** Sets a key's value. Null leaves the key out. */
export function withValue(values: Values, key: string, value: string | null): Values {
  const changed = { ...values };
  if (value === null) delete changed[key];
  else changed[key] = value;
  return changed;
}

/** Sets a flag. Null removes the key from the flags, and from the top of the visitor's own template. */
export function withSetting(work: Work, key: string, value: string | null): Work {
  const flags = withValue(work.flags, key, value);
  if (key === "template" && value !== null) return { ...work, flags, own: null };
  if (value !== null || !work.own) return { ...work, flags };
  return { ...work, flags, own: { ...work.own, top: withValue(work.own.top, key, null) } };
}

/** Matches the end of a plan of clues such as `40x3,30x5`, which sets the number of pages itself. */
const LAST_PAGE_COUNT = /\s*[x×*]\s*\d+[\s,]*$/i;

/** Removes the flags that the library says should give way to the key that was just chosen. */
export function withoutRivals(work: Work, key: string): Work {
  const rivalsOf = (name: string): string[] => keyNamed(name, commandOf(work))?.rivals ?? [];
  const { clues = "" } = work.flags;
  // A plan that counts its pages gives the size of the book, just as `count` does.
  const planRivals = LAST_PAGE_COUNT.test(clues) ? ["count", ...rivalsOf("count")] : [];
  const rivals = [...rivalsOf(key), ...(key === "clues" ? planRivals : [])];
  const changed = rivals
    .filter((rival) => rival in work.flags)
    .reduce((without, rival) => withSetting(without, rival, null), work);
  // A new size leaves the plan's first pages as they are, and its last value takes the rest.
  return planRivals.includes(key)
    ? withSetting(changed, "clues", clues.replace(LAST_PAGE_COUNT, ""))
    : changed;
}

/** Applies a fix to the flags alone, since that is where the engine tested it. */
export function withFix(work: Work, fix: Fix): Work {
  return { ...work, flags: fix.reduce((flags, [key, value]) => withValue(flags, key, value), work.flags) };
}

export function withFile(work: Work, name: string, bytes: Bytes): Work {
  return { ...work, files: new Map(work.files).set(name, bytes) };
}

export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** Replaces the flags with a template. The seed stays a flag, so that the work always has one. */
export function withTemplate(work: Work, template: Outline): Work {
  const seed = template.top.seed ?? work.flags.seed ?? freshSeed();
  const top = ["seed", "new-puzzles"].reduce((values, key) => withValue(values, key, null), template.top);
  return { ...work, flags: { seed }, own: { ...template, top } };
}

/** Returns whether the sections are exactly those of the visitor's own template, with no flag to overrule them. */
export function ownsItsSections(work: Work): work is Work & { own: Outline } {
  return work.own !== null && !Object.keys(work.flags).some((name) => keyNamed(name)?.isInherited);
}

/** Returns whether two works ask for the same puzzles, so that a search for the first is still worth finishing. */
export function wantsSamePuzzles(one: Work, other: Work): boolean {
  const choosing = keysOf(commandOf(one)).filter((key) => choosesPuzzles(key.name));
  return (
    one.purpose === other.purpose &&
    one.own?.sections === other.own?.sections &&
    choosing.every((key) => valueOf(one, key.name) === valueOf(other, key.name))
  );
}
