// Defines each purpose's starting settings, and the few choices that matter for it.

import type { Values } from "../engine/protocol";
import { defaultPaper, isOn } from "./catalogue";
import { outputName } from "./names";
import { commandOf, freshSeed, type Purpose, templateOf, valueOf, withSetting, type Work } from "./work";

interface Start {
  readonly flags: Values;
  readonly choices: readonly string[];
  /** The choices that hold instead if the visitor asks for pictures. Without them, the purpose offers no such choice. */
  readonly choicesForPictures?: readonly string[];
}

export const STARTS: Record<Purpose, Start> = {
  home: {
    flags: { count: "100" },
    choices: ["title", "count", "paper", "theme", "difficulty", "variant", "pattern", "per-page", "fold"],
  },
  sheet: {
    flags: { template: "one-sheet" },
    choices: ["difficulty", "variant", "size", "per-page", "paper", "title"],
  },
  pocket: {
    flags: { title: "{pocket}", theme: "modern", count: "28", fold: "true", "print-on": "a4" },
    choices: ["title", "count", "print-on", "manual-duplex", "theme", "difficulty", "variant"],
  },
  zine: {
    flags: { template: "zine" },
    choices: ["title", "count", "paper", "size", "answers", "theme", "difficulty", "variant"],
  },
  magazine: { flags: { template: "magazine" }, choices: ["title", "paper", "theme", "answers"] },
  class: {
    flags: { template: "worksheet" },
    choices: [
      "names",
      "title",
      "pages",
      "paper",
      "size",
      "symbols",
      "pictures",
      "cut-outs",
      "words",
      "difficulty",
      "per-page",
      "theme",
    ],
  },
  large: {
    flags: { template: "large-print" },
    choices: ["title", "count", "paper", "size", "difficulty", "header"],
  },
  care: { flags: { template: "gentle" }, choices: ["title", "count", "start-date", "size", "paper"] },
  daily: {
    flags: { template: "daily", "start-date": `${new Date().getFullYear() + 1}-01-01` },
    choices: ["title", "start-date", "end-date", "every", "answers", "cycle", "paper", "theme"],
    choicesForPictures: ["start-date", "end-date", "every", "answers", "cycle", "format", "width"],
  },
  sell: {
    flags: { template: "paperback", cover: outputName("cover") },
    choices: [
      "title",
      "author",
      "isbn",
      "count",
      "paper",
      "printer",
      "binding",
      "stock",
      "price",
      "theme",
      "cover-design",
      "cover-color",
      "cover-image",
      "front",
      "back",
      "difficulty",
    ],
  },
  newsletter: {
    flags: { count: "4", difficulty: "medium", format: "png" },
    choices: [
      "count",
      "size",
      "variant",
      "pattern",
      "difficulty",
      "format",
      "width",
      "start-date",
      "end-date",
      "answers",
      "from",
    ],
  },
  course: {
    flags: { template: "course" },
    choices: ["title", "paper", "theme", "hints", "coordinates", "candidates"],
  },
  own: { flags: {}, choices: ["from", "title", "paper", "per-page", "theme", "sort"] },
};

/** The visitor's language and paper, which start as the browser's. */
export interface Locale {
  readonly lang: string;
  readonly usesLetter: boolean;
}

/** These regions use Letter paper, according to the Unicode CLDR. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE 419".split(" ");
const AS_LETTER: Values = { a4: "letter", a5: "half-letter" };
/** Maps each size of sheet to the size of page that one fold makes of it. */
const HALVES: Values = { a3: "a4", a4: "a5", letter: "half-letter", tabloid: "letter" };

export function usesLetter(languageTag: string): boolean {
  const region = /-([a-z]{2}|\d{3})(-|$)/i.exec(languageTag)?.[1];
  return LETTER_REGIONS.includes(region?.toUpperCase() ?? "");
}

/** Returns the paper that applies if no flag names one, unless the engine takes that from `print-on`. */
export function usualPaper(work: Work): string | undefined {
  if (valueOf(work, "print-on") !== undefined) return templateOf(work).top.paper;
  return templateOf(work).top.paper ?? defaultPaper(valueOf(work, "printer"), isOn(valueOf(work, "fold")));
}

/** Fills in the paper and the language, where the work names none. */
export function localised(work: Work, locale: Locale): Work {
  const local: Record<string, string> = {};
  // Pages of another size might not fit the sheet that `print-on` names.
  const paper = valueOf(work, "print-on") === undefined && AS_LETTER[usualPaper(work) ?? ""];
  if (locale.usesLetter && paper && commandOf(work) === "make" && !work.own?.top.paper) local.paper = paper;
  if (locale.lang !== "en" && valueOf(work, "lang") === undefined) local.lang = locale.lang;
  return { ...work, flags: { ...work.flags, ...local, ...work.flags } };
}

export function startFor(purpose: Purpose, locale: Locale): Work {
  const seed: Values = purpose === "own" ? {} : { seed: freshSeed() };
  const sheet: Values =
    locale.usesLetter && "print-on" in STARTS[purpose].flags ? { "print-on": "letter" } : {};
  const flags = { ...STARTS[purpose].flags, ...sheet, ...seed };
  return localised({ purpose, flags, own: null, files: new Map() }, locale);
}

/** These keys choose which puzzles to generate, so they do not apply to the visitor's own puzzles. */
export const SEARCH_KEYS = [
  "count",
  "size",
  "variant",
  "clues",
  "difficulty",
  "technique",
  "rating",
  "style",
  "symmetry",
  "pattern",
  "style",
];

export function withoutSearch(work: Work): Work {
  return SEARCH_KEYS.reduce((changed, key) => withSetting(changed, key, null), work);
}

/** Carries the visitor's own puzzles over when they switch between a book and pictures. */
export function withPuzzlesOf(earlier: Work, work: Work): Work {
  const from = valueOf(earlier, "from");
  if (from === undefined || !["own", "newsletter"].includes(work.purpose)) return work;
  return {
    ...withSetting(withoutSearch(work), "from", from),
    files: new Map([...work.files, ...earlier.files]),
  };
}

/** Chooses a built-in template, and clears the paper so that the template's own applies. */
export function withBuiltInTemplate(work: Work, name: string, locale: Locale): Work {
  const changed = withSetting(withSetting(work, "template", name), "paper", null);
  return localised(changed, { ...locale, lang: "en" });
}

/** Turns folding on or off. The sheet that goes into the printer stays the same, so folding halves the page. */
export function withFolding(work: Work, isFolded: boolean): Work {
  const paper = valueOf(work, "paper") ?? usualPaper(work);
  const whole = valueOf(work, "print-on") ?? Object.keys(HALVES).find((sheet) => HALVES[sheet] === paper);
  let changed = withSetting(work, "paper", (isFolded ? HALVES[paper ?? ""] : whole) ?? paper ?? null);
  for (const key of ["fold", "print-on", "flip", "signature", "manual-duplex"])
    changed = withSetting(changed, key, null);
  const matchesTemplate = (valueOf(changed, "fold") === "true") === isFolded;
  return matchesTemplate ? changed : withSetting(changed, "fold", String(isFolded));
}

/**
 * Names the paper in the printer, which folds the book. A page that is a whole sheet or half of one is forgotten, so
 * that the engine makes it a quarter.
 */
export function withSheet(work: Work, sheet: string): Work {
  const isLarge = Object.entries(HALVES)
    .flat()
    .includes(valueOf(work, "paper") ?? "");
  const changed = withSetting(isLarge ? withSetting(work, "paper", null) : work, "print-on", sheet);
  const isFolded = ["fold", "zine"].some((key) => isOn(valueOf(work, key)));
  return isFolded ? changed : withSetting(changed, "fold", "true");
}

/** Switches between a book and pictures. The settings of each stay in the work, and the request leaves them out. */
export function withPictures(work: Work, isOn: boolean): Work {
  return withSetting(work, "format", isOn ? "png" : null);
}

/** Returns the purpose that best fits the settings of a link or a file. */
export function purposeOf(values: Values): Purpose {
  if (values.from !== undefined) return "own";
  if (values.printer !== undefined && values.printer !== "home") return "sell";
  if (values.template === "class" || values.names !== undefined) return "class";
  if (isOn(values.zine)) return "zine";
  if (values["print-on"] !== undefined && values.template !== "zine") return "pocket";
  const purposes = Object.keys(STARTS) as Purpose[];
  return purposes.find((purpose) => STARTS[purpose].flags.template === values.template) ?? "home";
}
