// Keys that say the same thing in different ways. The one that was just chosen takes the others' place.

import { withSetting, type Work } from "./work";

const SYMBOLS = ["symbols", "pictures", "words"];
const AMOUNTS = ["count", "pages", "end-date"];
const LEVELS = ["difficulty", "technique", "rating"];

const RIVALS: Readonly<Record<string, readonly string[] | undefined>> = {
  count: AMOUNTS,
  pages: AMOUNTS,
  "end-date": AMOUNTS,
  symbols: SYMBOLS,
  pictures: SYMBOLS,
  words: [...SYMBOLS, ...AMOUNTS],
  difficulty: ["step", "cycle"],
  technique: ["step", "cycle"],
  rating: ["step", "cycle"],
  step: [...LEVELS, "cycle"],
  cycle: [...LEVELS, "step"],
};

/** The end of a plan of clues such as `40x3,30x5`, which sets the number of pages itself. */
const LAST_COUNT_OF_PAGES = /\s*[x×*]\s*\d+[\s,]*$/i;

export function withoutRivals(work: Work, key: string): Work {
  const { clues = "" } = work.flags;
  const countsPages = LAST_COUNT_OF_PAGES.test(clues);
  const named = key === "clues" && countsPages ? AMOUNTS : (RIVALS[key] ?? []);
  const rivals = named.filter((rival) => rival !== key && rival in work.flags);
  const changed = rivals.reduce((without, rival) => withSetting(without, rival, null), work);
  // A new amount leaves the plan's first pages as they are, and its last value takes the rest.
  const isOverruled = countsPages && AMOUNTS.includes(key);
  return isOverruled ? withSetting(changed, "clues", clues.replace(LAST_COUNT_OF_PAGES, "")) : changed;
}

/** A list of names turns worksheets into named sheets, and back. A number of sheets then means something else. */
export function withTemplateForNames(work: Work): Work {
  const [from, to] = "names" in work.flags ? ["worksheet", "class"] : ["class", "worksheet"];
  if (work.purpose !== "class" || work.flags.template !== from) return work;
  return withSetting(withSetting(work, "template", to), "pages", null);
}
