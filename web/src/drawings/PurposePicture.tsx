import type { JSX } from "preact";

import type { Purpose } from "../work/work";
import { Grid, TextLines } from "./shapes";

const PICTURES: Record<Purpose, () => JSX.Element> = {
  home: () => (
    <>
      <path class="solid" d="M3 9h58v35H3z" />
      <path class="sheet" d="M32 9Q20 4 6 6v34q14-2 26 3zM32 9q12-5 26-3v34q-14-2-26 3z" />
      <Grid x={11.5} y={15} side={15} />
      <Grid x={37.5} y={15} side={15} />
    </>
  ),
  class: () => (
    <>
      <rect class="tint" x="9" y="7" width="27" height="36" transform="rotate(-11 22 43)" />
      <rect class="sheet" x="21" y="4" width="29" height="40" />
      <TextLines x={26} y={11} width={19} lines={1} />
      <Grid x={26} y={18} side={19} cells={2} />
      <circle class="bright" cx="30.7" cy="22.7" r="2.6" />
      <path class="solid" d="m40.2 30 2.6 4.8h-5.2z" />
      <path class="bright" d="m57 17 4 1.5-8 21-3.5 3.5-.5-5z" />
    </>
  ),
  sheet: () => (
    <>
      <rect class="sheet" x="14" y="4" width="31" height="40" />
      <Grid x={17.5} y={11} side={11} />
      <Grid x={30.5} y={11} side={11} />
      <Grid x={17.5} y={26} side={11} />
      <Grid x={30.5} y={26} side={11} />
      <path class="bright" d="M55 5a8 8 0 1 0 6 12 7 7 0 0 1-6-12z" />
    </>
  ),
  pocket: () => (
    <>
      <g transform="rotate(8 33 30)">
        <rect class="sheet" x="22" y="4" width="22" height="30" />
        <Grid x={26} y={8} side={14} />
      </g>
      <path class="tint" d="M16 24h32v14l-16 7-16-7z" />
      <path class="crease" d="M19 28h26M19 28v8l13 5.7L45 36v-8" />
      <circle class="bright" cx="32" cy="33" r="2.2" />
    </>
  ),
  zine: () => (
    <>
      <path class="tint" d="m6 13 12 5v25L6 38zm26 0 13 5v25l-13-5z" />
      <path class="sheet" d="m18 18 14-5v25l-14 5z" />
      <path class="bright" d="m45 18 13-5v25l-13 5z" />
      <path class="thin" d="m20.5 24 9-3.2v11l-9 3.2zm3-1.1v11m3-12v11m-6-5.2 9-3.2m-9 6.8 9-3.2" />
    </>
  ),
  magazine: () => (
    <>
      <rect class="sheet" x="14" y="4" width="36" height="40" />
      <path class="bright" d="M14 4h36v7H14z" />
      <Grid x={18} y={15} side={17} />
      <TextLines x={38} y={17} width={8} lines={3} />
      <Grid x={37} y={31} side={9} cells={2} />
      <TextLines x={18} y={36} width={15} lines={2} />
    </>
  ),
  large: () => (
    <>
      <rect class="sheet" x="11" y="4" width="31" height="40" />
      <Grid x={15.5} y={12} side={22} />
      <path class="heavy" d="m49 34 9 9" />
      <circle class="sheet lens" cx="41" cy="25" r="12" />
      <path class="heavy" d="M37 19.5h8l-5 11.5" />
    </>
  ),
  care: () => (
    <>
      <rect class="sheet" x="9" y="4" width="31" height="40" />
      <TextLines x={14} y={10} width={14} lines={1} />
      <Grid x={13.5} y={16} side={22} />
      <path class="heavy" d="M54 32h2a3.5 3.5 0 0 1 0 7h-3" />
      <path class="bright" d="M36 29h18v7a8 8 0 0 1-8 8h-2a8 8 0 0 1-8-8z" />
      <path class="thin" d="M44 25q-2-2.5 0-5t0-5M49 25q-2-2.5 0-5t0-5" />
    </>
  ),
  daily: () => (
    <>
      <rect class="sheet" x="14" y="7" width="36" height="37" />
      <path class="bright" d="M14 7h36v9H14z" />
      <path class="heavy" d="M23 4v6M41 4v6" />
      <Grid x={22} y={20} side={20} />
    </>
  ),
  sell: () => (
    <>
      <path class="sheet" d="M17 7l4-3h28v37l-4 3" />
      <path class="solid" d="M17 7h28v37H17z" />
      <path class="light" d="M24 13h15M27 17h9" />
      <Grid x={24} y={23} side={15} />
      <path class="bright" d="m45 27 8-1 8 9-7 6-8-9z" />
    </>
  ),
  newsletter: () => (
    <>
      <rect class="sheet" x="11" y="4" width="42" height="40" />
      <path class="heavy" d="M17 11h30" />
      <TextLines x={16} y={18} width={12} lines={6} />
      <TextLines x={32} y={18} width={16} lines={1} />
      <rect class="bright" x="32" y="23" width="16" height="16" />
      <path class="thin" d="M37.3 23v16M42.7 23v16M32 28.3h16M32 33.7h16" />
    </>
  ),
  course: () => (
    <>
      <path class="tint" d="M6 44V35h17v-9h17v-9h17v27z" />
      <Grid x={8.5} y={23} side={12} />
      <Grid x={25.5} y={14} side={12} />
      <path class="bright" d="M46 3h10l-3 3.5 3 3.5H46z" />
      <path d="M46 3v14" />
    </>
  ),
  own: () => (
    <>
      <rect class="tint" x="16" y="6" width="32" height="39" rx="2" />
      <rect class="sheet" x="20" y="10" width="24" height="31" />
      <path class="bright" d="M26 12V6h3a3 3 0 0 1 6 0h3v6z" />
      <Grid x={23.5} y={18.5} side={17} />
    </>
  ),
};

export function PurposePicture({ purpose }: { purpose: Purpose }): JSX.Element {
  const Picture = PICTURES[purpose];
  return (
    <svg class="drawing" viewBox="0 0 64 48" aria-hidden="true">
      <Picture />
    </svg>
  );
}
