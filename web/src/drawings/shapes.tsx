// The shapes that the drawings share. Their colours and strokes are in drawings.css.

import type { JSX } from "preact";

interface Place {
  readonly x: number;
  readonly y: number;
}

export function Grid({ x, y, side, cells = 3 }: Place & { side: number; cells?: number }): JSX.Element {
  const inner = Array.from({ length: cells - 1 }, (_, index) => ((index + 1) * side) / cells);
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect class="sheet" width={side} height={side} />
      <path class="thin" d={inner.map((at) => `M${at} 0v${side}M0 ${at}h${side}`).join("")} />
    </g>
  );
}

/** Draws lines that stand for text. */
export function TextLines({ x, y, width, lines }: Place & { width: number; lines: number }): JSX.Element {
  const rows = Array.from({ length: lines }, (_, line) => `M${x} ${y + 4 * line}h${width}`);
  return <path class="type" d={rows.join("")} />;
}
