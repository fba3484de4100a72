// Draws a picture for each step of printing. The pictures are decorative, since each step's text says the same.

import type { JSX } from "preact";

import { Grid, TextLines } from "./shapes";

/** Draws a booklet's sheet with its two pages. */
function Sheet({ x, y, isBack }: { x: number; y: number; isBack?: boolean }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect class={isBack ? "tint" : "sheet"} width="36" height="26" />
      <path class="crease" d="M18 0v26" />
      <Grid x={3.5} y={7.5} side={11} />
      <Grid x={21.5} y={7.5} side={11} />
    </g>
  );
}

function Printer({ isBack }: { isBack?: boolean }): JSX.Element {
  return (
    <>
      <rect class="sheet" x="22" y="3" width="36" height="16" />
      {isBack && <path class="type" d="M27 8h10M43 8h10M27 12h10M43 12h10" />}
      <rect class="solid" x="12" y="17" width="56" height="20" rx="4" />
      <circle class="bright" cx="61" cy="23" r="2" />
      <Sheet x={22} y={31} isBack={isBack} />
      <path class="arrow" d="M67 42v12m-4-4 4 4 4-4" />
    </>
  );
}

/** Draws open scissors that point to the right, with their pivot at the given place. */
function Scissors({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <g class="arrow" transform={`translate(${x} ${y})`}>
      <path d="m-4.5-2.2 13 6.2m-13-1.8 13-6.2" />
      <circle cx="-6.7" cy="-3.4" r="2.3" />
      <circle cx="-6.7" cy="3.4" r="2.3" />
    </g>
  );
}

const PICTURES = {
  "actual-size": () => (
    <>
      <rect class="sheet" x="21" y="4" width="38" height="52" />
      <Grid x={28} y={11} side={24} />
      <rect class="bright" x="23" y="40" width="44" height="15" rx="7.5" />
      <text x="45" y="51.5">
        100%
      </text>
    </>
  ),
  "both-sides": () => (
    <>
      <rect class="sheet" x="12" y="14" width="28" height="40" />
      <rect class="tint" x="40" y="14" width="28" height="40" />
      <Grid x={17} y={24} side={18} />
      <Grid x={45} y={24} side={18} />
      <path class="heavy" d="M40 14v40" />
      <path class="arrow" d="M54 10Q40-2 26 10m.5-5.5L26 10l5.5.5" />
    </>
  ),
  "short-edge": () => (
    <>
      <Sheet x={4} y={24} isBack />
      <Sheet x={40} y={24} />
      <path class="heavy" d="M40 22v30" />
      <path class="arrow" d="M58 19Q40 1 22 19m0-6v6h6" />
    </>
  ),
  "long-edge": () => (
    <>
      <Sheet x={14} y={4} isBack />
      <Sheet x={14} y={30} />
      <path class="heavy" d="M12 30h40" />
      <path class="arrow" d="M56 44q18-14 0-28m2 6-2-6 6-.5" />
    </>
  ),
  fronts: () => <Printer />,
  backs: () => <Printer isBack />,
  cut: () => (
    <>
      <Sheet x={22} y={3} />
      <Sheet x={22} y={31} isBack />
      <Scissors x={11} y={30} />
      <path class="arrow" d="M62 16q14 14 0 28m.5-6L62 44l6-1" />
    </>
  ),
  trim: () => (
    <>
      <rect class="sheet thin" x="14" y="2" width="52" height="56" />
      <rect class="tint bare" x="23" y="10" width="34" height="40" />
      <rect class="crease" x="26" y="13" width="28" height="34" />
      <Grid x={31} y={21} side={18} />
      <path class="arrow" d="M17 13h4m38 0h4M17 47h4m38 0h4M26 4.5V8m28-3.5V8M26 52v3.5M54 52v3.5" />
    </>
  ),
  "zine-crease": () => (
    <>
      <rect class="sheet" x="8" y="8" width="64" height="44" />
      {[11, 27, 43, 59].map((x) => (
        <Grid key={x} x={x} y={14} side={10} />
      ))}
      {[11, 27, 43].map((x) => (
        <Grid key={x} x={x} y={36} side={10} />
      ))}
      <rect class="bright" x="56" y="30" width="16" height="22" />
      <path class="arrow dashed" d="M4 30h72M24 4v52M40 4v52M56 4v52" />
    </>
  ),
  "zine-slit": () => (
    <>
      <path class="tint" d="m28 8 35-4v44l-35 4z" />
      <rect class="sheet" x="28" y="8" width="32" height="44" />
      <rect class="bright" x="44" y="30" width="16" height="22" />
      <path class="crease" d="M44 8v22" />
      <path class="heavy" d="M28 8v44" />
      <path class="arrow dashed" d="M28 30h16" />
      <Scissors x={16} y={30} />
    </>
  ),
  "zine-push": () => (
    <>
      <path class="tint" d="m27 20 13-9 13 9v20H27z" />
      <path d="M40 11v18" />
      <path class="sheet" d="M13 20h14v22H13zm14 0 13 9v22l-13-9zm13 9 13-9v22l-13 9z" />
      <path class="bright" d="M53 20h14v22H53z" />
      <path class="arrow" d="M1 31h9m-4-4 4 4-4 4m73-4h-9m4-4-4 4 4 4" />
    </>
  ),
  "zine-close": () => (
    <>
      <path class="tint" d="m26 18 26-9v33l-26 9z" />
      <path class="sheet" d="m26 18 29-5v33l-29 5z" />
      <path class="sheet" d="m26 18 30-1v33l-30 1z" />
      <path class="bright" d="m26 18 27 4v33l-27-4z" />
      <path class="sheet thin" d="m32 29 15 2.2v15L32 44zm5 .7v15m5-14.2v15M32 34l15 2.2M32 39l15 2.2" />
      <path class="arrow" d="M61 12q13 16 0 34m0-6v6l6-1.5" />
    </>
  ),
  fold: () => (
    <>
      <path class="tint" d="M36 22 8 15v34l28 7z" />
      <path class="sheet" d="M36 22 13 11v34l23 11z" />
      <path class="sheet" d="m36 22 32-8v34l-32 8z" />
      <path class="thin" d="m43 28 18-4.5v19L43 47zm6-1.5v19m6-20.5v19m-12-9.7 18-4.5m-18 10.9 18-4.5" />
      <path class="arrow" d="M60 10Q42-2 24 9m1.5-5.5L24 9l5.5 1" />
    </>
  ),
  staple: () => (
    <>
      <path class="sheet" d="M40 12Q24 6 8 9v42q16-3 32 3zm0 0q16-6 32-3v42q-16-3-32 3z" />
      <Grid x={15} y={21} side={18} />
      <Grid x={47} y={21} side={18} />
      <path class="arrow staple" d="M40 19v7m0 14v7" />
    </>
  ),
  inside: () => (
    <>
      <rect class="tint" x="27" y="4" width="32" height="46" />
      <rect class="sheet" x="21" y="10" width="32" height="46" />
      <Grid x={26} y={21} side={22} />
    </>
  ),
  cover: () => (
    <>
      <rect class="solid" x="5" y="7" width="70" height="46" />
      <rect class="bright" x="37" y="7" width="6" height="46" />
      <path class="light" d="M50 16h18M11 16h20M11 21h20M11 26h12" />
      <Grid x={50} y={26} side={18} />
    </>
  ),
  place: () => (
    <>
      <rect class="sheet" x="14" y="4" width="52" height="52" />
      <TextLines x={20} y={12} width={13} lines={10} />
      <TextLines x={38} y={12} width={22} lines={3} />
      <Grid x={38} y={27} side={22} />
    </>
  ),
};

type StepPictureName = keyof typeof PICTURES;

export function isStepPicture(name: string | null): name is StepPictureName {
  return name !== null && name in PICTURES;
}

export function StepPicture({ name }: { name: StepPictureName }): JSX.Element {
  const Picture = PICTURES[name];
  return (
    <svg class="drawing" viewBox="0 0 80 60" aria-hidden="true">
      <Picture />
    </svg>
  );
}
