// A strip of thumbnails of all the pages. Only the visible ones are drawn, since a book may have thousands.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { useSession } from "../app/session";
import type { Part } from "../engine/protocol";
import { Picture } from "./Picture";
import { pageName } from "./views";

const HEIGHT = 64;
const GAP = 10;

interface Props {
  readonly book: number;
  readonly part: Part;
  readonly page: number;
  /** The pages that the preview shows. */
  readonly view: readonly number[];
  readonly onChoose: (page: number) => void;
}

export function Thumbnails({ book, part, page, view, onChoose }: Props): JSX.Element {
  const { words } = useSession();
  const strip = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const width = Math.round(HEIGHT * part.aspect);
  const pitch = width + GAP;
  const pixels = Math.round(Math.max(width, HEIGHT) * Math.max(2, devicePixelRatio));
  const first = Math.floor(scrolled / pitch);
  const visible = Array.from({ length: Math.ceil(innerWidth / pitch) + 1 }, (_, index) => first + index);
  const drawn = [...new Set([...visible, page])].filter((one) => one < part.pages).sort((a, b) => a - b);

  useLayoutEffect(() => {
    const element = strip.current;
    if (!element) return;
    const left = page * pitch;
    if (left < element.scrollLeft || left + 2 * pitch > element.scrollLeft + element.clientWidth) {
      element.scrollLeft = left - element.clientWidth / 2;
    }
    if (element.contains(document.activeElement))
      element.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [page, pitch]);

  const step = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: page - 1, ArrowRight: page + 1, Home: 0, End: part.pages - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (to >= 0 && to < part.pages) onChoose(to);
  };
  return (
    <div
      ref={strip}
      class="thumbnails"
      role="toolbar"
      aria-label={words.say("preview.thumbnails")}
      onScroll={(event) => setScrolled(Math.max(0, event.currentTarget.scrollLeft))}
      onKeyDown={step}
    >
      <div style={{ width: part.pages * pitch - GAP }}>
        {drawn.map((one) => (
          <button
            key={one}
            type="button"
            style={{ left: one * pitch, width }}
            aria-label={pageName(words, part, one)}
            aria-current={view.includes(one) || undefined}
            tabIndex={one === page ? 0 : -1}
            onClick={() => onChoose(one)}
          >
            <Picture drawing={{ book, part: part.name, page: one, pixels }} aspect={part.aspect} label="" />
            <span aria-hidden="true">
              {part.name === "sheets" || part.name === "pictures" ? Math.floor(one / 2) + 1 : one + 1}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
