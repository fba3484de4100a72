// Draws a corner of a puzzle for each variant, and the clues of each pattern.

import type { JSX } from "preact";

import { patternRows } from "../work/catalogue";
import { Grid } from "./shapes";

/** The centres of a sketch's three rows and columns. */
const [FIRST, SECOND, THIRD] = [8, 20, 32];

function Digit({ x, y, children }: { x: number; y: number; children: string }): JSX.Element {
  return (
    <text class="small" x={x} y={y + 3}>
      {children}
    </text>
  );
}

function Dots({ areBoth }: { areBoth: boolean }): JSX.Element {
  return (
    <>
      <circle class="sheet" cx="14" cy={FIRST} r="2.2" />
      <circle class={areBoth ? "solid" : "sheet"} cx={THIRD} cy="14" r="2.2" />
      <circle class={areBoth ? "solid" : "sheet"} cx={FIRST} cy="26" r="2.2" />
    </>
  );
}

function Letter({ x, y, children }: { x: number; y: number; children: string }): JSX.Element {
  return (
    <>
      <circle class="sheet bare" cx={x} cy={y} r="4" />
      <Digit x={x} y={y}>
        {children}
      </Digit>
    </>
  );
}

const letters = (): JSX.Element => (
  <>
    <Letter x={14} y={FIRST}>
      X
    </Letter>
    <Letter x={26} y={THIRD}>
      V
    </Letter>
  </>
);

/** The marks that each variant draws on the grid. */
const MARKS: Readonly<Record<string, (() => JSX.Element) | undefined>> = {
  classic: () => (
    <>
      <Digit x={FIRST} y={FIRST}>
        5
      </Digit>
      <Digit x={THIRD} y={SECOND}>
        7
      </Digit>
      <Digit x={SECOND} y={THIRD}>
        2
      </Digit>
    </>
  ),
  diagonal: () => (
    <path class="tint thin" d="M2 2h12v12H2zM26 2h12v12H26zM14 14h12v12H14zM2 26h12v12H2zM26 26h12v12H26z" />
  ),
  windoku: () => <path class="tint thin" d="M14 14h24v24H14zM26 14v24M14 26h24" />,
  jigsaw: () => <path class="heavy" d="M2 26h12V14h12V2M14 26h12v12" />,
  killer: () => (
    <>
      <path class="crease" d="M13 4.5h10.5v7h-12v12h-7V13M16.5 16.5h19v19h-19z" />
      <Digit x={FIRST} y={FIRST}>
        9
      </Digit>
    </>
  ),
  consecutive: () => <Dots areBoth={false} />,
  "consecutive-pairs": () => <circle class="sheet" cx="14" cy={SECOND} r="2.2" />,
  "greater-than": () => <path d="m16 5-4 3 4 3M24 17l4 3-4 3M5 24l3 4 3-4M29 16l3-4 3 4M24 29l4 3-4 3" />,
  "odd-even": () => (
    <>
      <circle class="grey bare" cx={FIRST} cy={FIRST} r="4.8" />
      <circle class="grey bare" cx={SECOND} cy={THIRD} r="4.8" />
      <path class="grey bare" d="M27.5 15.5h9v9h-9z" />
    </>
  ),
  kropki: () => <Dots areBoth />,
  "kropki-pairs": () => <circle class="solid" cx="14" cy={SECOND} r="2.2" />,
  xv: letters,
  "xv-pairs": () => (
    <Letter x={14} y={SECOND}>
      X
    </Letter>
  ),
  thermo: () => (
    <>
      <path class="stripe wide" d="M8 32V20L20 8h12" />
      <circle class="grey bare" cx={FIRST} cy={THIRD} r="5" />
    </>
  ),
  arrow: () => (
    <>
      <circle cx={FIRST} cy={THIRD} r="4.8" />
      <path d="M11.5 28.5 20 20h14m-3-3 3 3-3 3" />
    </>
  ),
  renban: () => (
    <>
      <path class="band" d="M8 8h12l12 12v12" />
      <path class="band inner" d="M8 8h12l12 12v12" />
    </>
  ),
  whispers: () => <path class="stripe" d="M8 32V8l12 12L32 8v24" />,
  "anti-knight": () => (
    <>
      <path class="tint thin" d="M14 2h12v12H14zM26 14h12v12H26z" />
      <path d="M8 32V8h12m-3-3 3 3-3 3" />
      <circle class="solid" cx={FIRST} cy={THIRD} r="2.2" />
    </>
  ),
  "anti-king": () => (
    <>
      <path d="m12 12 16 16m0-16L12 28m0-13v-3h3m10 0h3v3m0 10v3h-3m-10 0h-3v-3" />
      <circle class="solid" cx={SECOND} cy={SECOND} r="2.2" />
    </>
  ),
  "non-consecutive": () => (
    <>
      <Digit x={FIRST} y={SECOND}>
        4
      </Digit>
      <Digit x={SECOND} y={SECOND}>
        5
      </Digit>
      <path class="arrow" d="m15 26 10-12" />
    </>
  ),
};

const SAMURAI_CORNERS = [
  [2, 2],
  [23, 2],
  [2, 23],
  [23, 23],
  [12.5, 12.5],
] as const;

function Sketch({ name }: { name: string }): JSX.Element {
  if (name === "samurai") {
    return (
      <>
        {SAMURAI_CORNERS.map(([x, y]) => (
          <Grid key={`${x} ${y}`} x={x} y={y} side={15} />
        ))}
      </>
    );
  }
  if (name === "sandwich") {
    return (
      <>
        <Grid x={13} y={13} side={25} />
        <Digit x={25.5} y={7}>
          12
        </Digit>
        <Digit x={7} y={25.5}>
          7
        </Digit>
      </>
    );
  }
  const Marks = MARKS[name];
  return (
    <>
      <Grid x={2} y={2} side={36} />
      {Marks && <Marks />}
    </>
  );
}

export function VariantPicture({ name }: { name: string }): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 40 40" aria-hidden="true">
      <Sketch name={name} />
    </svg>
  );
}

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
