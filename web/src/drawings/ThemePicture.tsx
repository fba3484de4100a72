// Draws a sketch of each built-in theme's page.

import type { JSX } from "preact";

import { Grid } from "./shapes";

const SKETCHES: Readonly<Record<string, (() => JSX.Element) | undefined>> = {
  elegant: () => (
    <>
      <text class="serif" x="20" y="13">
        Aa
      </text>
      <path class="thin" d="M7 16h26M7 17.5h26" />
      <Grid x={9} y={22} side={22} />
    </>
  ),
  modern: () => (
    <>
      <text class="black" x="16" y="15">
        Aa
      </text>
      <rect class="solid" x="35" y="8" width="2" height="11" />
      <Grid x={9} y={22} side={22} />
      <path class="tint thin" d="M16.3 22h7.4v22h-7.4zM9 29.3h22v7.4H9z" fill-rule="evenodd" />
    </>
  ),
  playful: () => (
    <>
      <circle class="bright" cx="12" cy="10" r="3.5" />
      <circle class="tint" cx="21" cy="8.5" r="3" />
      <circle class="solid" cx="29" cy="11" r="2.5" />
      <path d="M8 18q2-3 4 0t4 0 4 0 4 0 4 0 4 0" />
      <Grid x={10} y={24} side={20} cells={2} />
    </>
  ),
  clear: () => (
    <>
      <rect class="sheet heavy" x="8" y="13" width="24" height="24" />
      <text class="large" x="20" y="32.5">
        5
      </text>
    </>
  ),
  plain: () => (
    <>
      <path class="type" d="M9 12h12" />
      <Grid x={9} y={17} side={22} />
    </>
  ),
};

export function ThemePicture({ name }: { name: string }): JSX.Element {
  const Sketch = SKETCHES[name];
  return (
    <svg class="drawing" viewBox="0 0 40 50" aria-hidden="true">
      <rect class="sheet thin" x="2" y="1" width="36" height="48" />
      {Sketch && <Sketch />}
    </svg>
  );
}
