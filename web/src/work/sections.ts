// Edits a book's sections, and its clues page by page.

import type { Outline, PuzzlePage, Values } from "../engine/protocol";
import type { BuiltBook } from "../engine/book-builder";
import {
  ownsItsSections,
  templateOf,
  valueOf,
  withSetting,
  withTemplate,
  withValue,
  type Work,
} from "./work";

/** When a book without sections gets its first, these keys move into it. */
const PUZZLE_KEYS = ["count", "pages", "clues", "difficulty", "technique", "rating"];
const NEW_SECTION: Values = { count: "12", difficulty: "medium" };

function withAtLeastOneSection(outline: Outline): Outline {
  if (outline.sections.length > 0) return outline;
  const entries = Object.entries(outline.top);
  const section = Object.fromEntries(entries.filter(([key]) => PUZZLE_KEYS.includes(key)));
  return { top: Object.fromEntries(entries.filter(([key]) => !(key in section))), sections: [section] };
}

/**
 * Returns the same book with sections that can be edited. Only the engine knows how flags change the sections, so
 * this may be null until it has built this work.
 */
export function withEditableSections(work: Work, built: BuiltBook | null): (Work & { own: Outline }) | null {
  if (ownsItsSections(work) && work.own.sections.length > 0) return work;
  if (built?.work !== work || !built.summary.outline) return null;
  const adopted = withTemplate(work, withAtLeastOneSection(built.summary.outline));
  return ownsItsSections(adopted) ? adopted : null;
}

export function withSections(work: Work & { own: Outline }, sections: readonly Values[]): Work {
  return { ...work, own: { ...work.own, sections } };
}

export function withSectionAdded(sections: readonly Values[]): readonly Values[] {
  return [...sections, NEW_SECTION];
}

export function withSectionMoved(sections: readonly Values[], from: number, to: number): readonly Values[] {
  return sections.toSpliced(from, 1).toSpliced(to, 0, ...sections.slice(from, from + 1));
}

export function withSectionValue(
  sections: readonly Values[],
  at: number,
  key: string,
  value: string | null,
): Values[] {
  return sections.map((section, index) => (index === at ? withValue(section, key, value) : section));
}

/** Returns whether the sections are the ones that the engine makes when nothing is asked of the puzzles. */
export function usesDefaultLevels(work: Work): boolean {
  const isOpen = ["clues", "difficulty", "technique", "rating"].every(
    (key) => valueOf(work, key) === undefined,
  );
  return isOpen && templateOf(work).sections.length === 0;
}

/** Samples a list of clues evenly, so that it keeps its shape on fewer pages. */
export function fitToPages(clues: string, pages: number): string {
  const values = clues.split(",");
  const pitch = (values.length - 1) / Math.max(1, pages - 1);
  return Array.from({ length: pages }, (_, page) => values[Math.round(page * pitch)]).join(",");
}

export function meanClues(page: PuzzlePage): number {
  return Math.round(page.puzzles.reduce((sum, { clues }) => sum + clues, 0) / page.puzzles.length);
}

/** Sets the clues of each of the book's pages of puzzles. Sections whose clues do not change keep their puzzles. */
export function withPageClues(built: BuiltBook, clues: readonly number[]): Work {
  const { work, summary } = built;
  if (templateOf(work).sections.length === 0 || !summary.outline) {
    // The count is set outright, since the old plan of clues may have been what gave the number of pages.
    const counted = withSetting(withSetting(work, "pages", null), "count", String(summary.puzzles));
    return withSetting(counted, "clues", clues.join(","));
  }
  const outline = withAtLeastOneSection(summary.outline);
  const pages = summary.puzzlePages.map((page, index) => ({ page, wanted: clues[index] }));
  const sections = outline.sections.map((section, index) => {
    const own = pages.filter(({ page }) => page.section === index);
    const isChanged = own.some(({ page, wanted }) => wanted !== meanClues(page));
    return isChanged ? withValue(section, "clues", own.map(({ wanted }) => wanted).join(",")) : section;
  });
  return withTemplate(work, { ...outline, sections });
}
