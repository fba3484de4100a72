// Decides which pages the preview shows side by side, and what each is called.

import type { Part } from "../engine/protocol";
import type { BuiltBook } from "../engine/book-builder";
import type { Words } from "../words/words";

/** Bound pages face each other, with the first alone on the right. Loose ones lie in pairs. */
export type Arrangement = "bound" | "loose" | "single";

export function arrangementOf({ summary }: BuiltBook, part: Part, isNarrow: boolean): Arrangement {
  if (isNarrow || part.aspect > 1 || part.pages === 1) return "single";
  const hasTitlePage = summary.puzzlePages[0]?.page !== 0;
  return part.name === "pages" && hasTitlePage ? "bound" : "loose";
}

/** Returns the pages that are shown together with this one. */
export function viewAround(page: number, part: Part, arrangement: Arrangement): number[] {
  if (arrangement === "single") return [page];
  const left = page - ((page + (arrangement === "bound" ? 1 : 0)) % 2);
  return [left, left + 1].filter((one) => one >= 0 && one < part.pages);
}

export function pageName(words: Words, part: Part, page: number): string {
  const pair = { number: Math.floor(page / 2) + 1 };
  if (part.name === "cover") return words.say("preview.cover");
  if (part.name === "sheets") return words.say(page % 2 === 0 ? "preview.front" : "preview.back", pair);
  if (part.name === "pictures") return words.say(page % 2 === 0 ? "preview.puzzle" : "preview.answer", pair);
  return words.say("preview.page", { number: page + 1 });
}
