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

export function withoutRivals(work: Work, key: string): Work {
  const rivals = (RIVALS[key] ?? []).filter((rival) => rival !== key && rival in work.flags);
  return rivals.reduce((changed, rival) => withSetting(changed, rival, null), work);
}

/** A list of names turns worksheets into named sheets, and back. A number of sheets then means something else. */
export function withTemplateForNames(work: Work): Work {
  const [from, to] = "names" in work.flags ? ["worksheet", "class"] : ["class", "worksheet"];
  if (work.purpose !== "class" || work.flags.template !== from) return work;
  return withSetting(withSetting(work, "template", to), "pages", null);
}
