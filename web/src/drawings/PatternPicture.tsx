// Draws the clues of each pattern.

import type { JSX } from "preact";

import { patternRows } from "../work/catalogue";

/** Draws a pattern's clues, or an empty grid if the pattern is not built in. */
export function PatternPicture({ name }: { name: string }): JSX.Element {
  const clues = patternRows(name).flatMap((marks, row) =>
    Array.from(marks, (mark, column) => (mark === "#" ? `M${2 + 4 * column} ${2 + 4 * row}h4v4h-4z` : "")),
  );
  return (
    <svg class="drawing" viewBox="0 0 40 40" aria-hidden="true">
      <rect class="sheet thin" x="2" y="2" width="36" height="36" />
      <path class="solid bare" d={clues.join("")} />
    </svg>
  );
}
