// Decides which page the preview shows after a change, so that the visitor sees its effect.

import type { PartName } from "../engine/protocol";
import type { Made } from "../engine/studio";
import { valueOf } from "../work/work";

export interface Place {
  readonly part: PartName;
  readonly page: number;
}

const ON_THE_COVER = ["cover-color", "back-text", "stock"];
const ON_THE_TITLE_PAGE = ["title", "subtitle", "author"];

/** Returns the first two facing pages of puzzles if there are any, and otherwise the first page of puzzles. */
function firstPuzzles({ summary }: Made): Place {
  const pages = summary.puzzlePages.map(({ page }) => page);
  const facing = pages.slice(0, 2).find((page) => page % 2 === 1 && pages.includes(page + 1));
  return { part: summary.parts[0].name, page: pages[0] === 0 ? 0 : (facing ?? pages[0] ?? 0) };
}

export function placeAfter(made: Made, earlier: { made: Made; place: Place } | null): Place {
  const has = (part: PartName): boolean => made.summary.parts.some(({ name }) => name === part);
  const cover: Place | null = has("cover") ? { part: "cover", page: 0 } : null;
  if (earlier?.made.work.purpose !== made.work.purpose) return cover ?? firstPuzzles(made);

  const { place, made: old } = earlier;
  const changes = (keys: readonly string[]): boolean =>
    keys.some((key) => valueOf(old.work, key) !== valueOf(made.work, key));
  if (changes(["template", "from"]) || !has(place.part)) return firstPuzzles(made);
  if (changes(ON_THE_COVER)) return cover ?? place;
  if (changes(ON_THE_TITLE_PAGE))
    return place.part === "cover" ? place : { part: made.summary.parts[0].name, page: 0 };
  if (place.part === "cover")
    return changes(["per-page", "difficulty", "size", "variant"]) ? firstPuzzles(made) : place;
  // Most settings have no effect on the title page, so the preview leaves it.
  const isAtTheTitle = place.part === "pages" && place.page === 0 && old.work !== made.work;
  return isAtTheTitle && !changes(["lang", "theme", "color", "font", "bold-font", "title-font", "title-page"])
    ? firstPuzzles(made)
    : place;
}
