// Decides which page the preview shows after a change, so that the visitor sees its effect.

import type { PartName } from "../engine/protocol";
import type { BuiltBook } from "../engine/book-builder";
import { valueOf } from "../work/work";

export interface Place {
  readonly part: PartName;
  readonly page: number;
}

const COVER_KEYS = ["cover-design", "cover-color", "badge", "cover-image", "back-text", "stock", "isbn"];
const SHEET_KEYS = ["print-on", "bleed", "crop-marks"];
const TITLE_PAGE_KEYS = ["title", "subtitle", "author"];

/** Returns the first two facing pages of puzzles if there are any, and otherwise the first page of puzzles. */
export function firstPuzzles({ summary }: BuiltBook): Place {
  const pages = summary.puzzlePages.map(({ page }) => page);
  const facing = pages.slice(0, 2).find((page) => page % 2 === 1 && pages.includes(page + 1));
  return { part: summary.parts[0].name, page: pages[0] === 0 ? 0 : (facing ?? pages[0] ?? 0) };
}

export function placeOfPuzzle({ summary }: BuiltBook, number: number | undefined): Place | undefined {
  const found = summary.puzzlePages.find(({ puzzles }) => puzzles.some((puzzle) => puzzle.number === number));
  return found && { part: "pages", page: found.page };
}

export function placeAfter(built: BuiltBook, earlier: { built: BuiltBook; place: Place } | null): Place {
  const has = (part: PartName): boolean => built.summary.parts.some(({ name }) => name === part);
  const cover: Place | null = has("cover") ? { part: "cover", page: 0 } : null;
  if (!earlier) return cover ?? firstPuzzles(built);

  const { place, built: old } = earlier;
  const changes = (keys: readonly string[]): boolean =>
    keys.some((key) => valueOf(old.work, key) !== valueOf(built.work, key));
  if (changes(["template", "from"]) || !has(place.part)) return firstPuzzles(built);
  if (built.summary.changedPage !== null) return { part: "pages", page: built.summary.changedPage };
  if (changes(COVER_KEYS)) return cover ?? place;
  if (changes(SHEET_KEYS) && has("sheets")) return { part: "sheets", page: 0 };
  if (changes(TITLE_PAGE_KEYS))
    return place.part === "cover" ? place : { part: built.summary.parts[0].name, page: 0 };
  if (place.part === "cover")
    return changes(["per-page", "difficulty", "size", "variant"]) ? firstPuzzles(built) : place;
  // Most settings have no effect on the title page, so the preview leaves it.
  const isAtTheTitle = place.part === "pages" && place.page === 0 && old.work !== built.work;
  return isAtTheTitle && !changes(["lang", "theme", "color", "font", "bold-font", "title-font", "title-page"])
    ? firstPuzzles(built)
    : place;
}
