import type { JSX } from "preact";

/** Each icon is an SVG path in a square of 20 units. */
const PATHS = {
  logo: "M3 3h14v14H3zM7.7 3v14M12.3 3v14M3 7.7h14M3 12.3h14",
  undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H8",
  redo: "m13 4 4 4-4 4M17 8H8a4 4 0 0 0 0 8h4",
  open: "M2.5 15.5v-11h5l2 2h6v2.5M2.5 15.5l2.5-6.5h13l-2.5 6.5z",
  shelf: "M3 3.5h3.5v13H3zM6.5 6H10v10.5H6.5zM11.5 5.6l3.2-.9 3 10.9-3.2.9z",
  rename: "m3.5 16.5.8-3.6 9.4-9.4 2.8 2.8-9.4 9.4zM11.8 5.4l2.8 2.8",
  delete: "M3.5 5.5h13M7.5 5.5V3h5v2.5M5 5.5 5.8 17h8.4L15 5.5M8.5 9v4.5M11.5 9v4.5",
  sequel: "M3 5h9v12H3zM7 5V3h9v12h-4M7.5 8.5v5M5 11h5",
  share: "M10 12.5V3M6.5 6.5 10 3l3.5 3.5M4 10.5V17h12v-6.5",
  about: "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M10 9.3v4.4M10 6.4v.1",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  dice: "M5 3h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M7 7v.1M10 10v.1M13 13v.1M13 7v.1M7 13v.1",
  copy: "M7 7h10v10H7zM13 4V3H3v10h1",
  close: "m5 5 10 10M15 5 5 15",
  add: "M10 4v12M4 10h12",
  up: "M10 16V4M5.5 8.5 10 4l4.5 4.5",
  down: "M10 4v12M5.5 11.5 10 16l4.5-4.5",
  left: "m12.5 4-6 6 6 6",
  right: "m7.5 4 6 6-6 6",
  "zoom-in": "M9 3a6 6 0 1 0 0 12A6 6 0 0 0 9 3M13.5 13.5 17 17M6.5 9h5M9 6.5v5",
  "zoom-out": "M9 3a6 6 0 1 0 0 12A6 6 0 0 0 9 3M13.5 13.5 17 17M6.5 9h5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
