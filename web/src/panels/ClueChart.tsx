// A chart with a bar for each page of puzzles. A bar's height shows the clues, and its colours show the levels.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { useSession } from "../app/session";
import type { PuzzlePage } from "../engine/protocol";
import type { BuiltBook } from "../engine/book-builder";
import { keyNamed } from "../work/catalogue";
import { meanClues, withPageClues } from "../work/sections";
import type { Work } from "../work/work";
import { valueLabel } from "../words/labels";

export const CHART_ID = "chart";
const PLOT = { left: 26, top: 6, width: 350, height: 140 };
/** The scale reaches this many clues above and below the bars, which leaves room to drag them. */
const HEADROOM = 8;
const LEVELS = keyNamed("difficulty")?.choices ?? [];

interface Scale {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

interface Point {
  readonly page: number;
  readonly clues: number;
}

/** The clues that are shown while the pointer is down, and afterwards until the engine has built the book. */
interface Draft {
  readonly work: Work;
  readonly clues: readonly number[];
}

function scaleFor(clues: readonly number[]): Scale {
  const [low, high] = [Math.max(0, Math.min(...clues) - HEADROOM), Math.max(...clues) + HEADROOM];
  const step = [5, 10, 20, 50].find((size) => (high - low) / size <= 7) ?? 100;
  return { min: Math.floor(low / step) * step, max: Math.ceil(high / step) * step, step };
}

function heightOf(clues: number, { min, max }: Scale): number {
  return (Math.max(0, clues - min) / (max - min)) * PLOT.height;
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Applies one movement of the pointer. Pages that a quick movement skips get values on a straight line. */
function withStroke(clues: readonly number[], from: Point, to: Point): number[] {
  return clues.map((old, page) => {
    const share =
      from.page === to.page ? (page === to.page ? 1 : -1) : (page - from.page) / (to.page - from.page);
    return share < 0 || share > 1 ? old : Math.round(from.clues + share * (to.clues - from.clues));
  });
}

function levelsOf(pages: readonly PuzzlePage[]): string[] {
  return LEVELS.filter((level) =>
    pages.some((page) => page.puzzles.some((puzzle) => puzzle.level === level)),
  );
}

function Bar({
  page,
  clues,
  scale,
  x,
  width,
}: {
  page: PuzzlePage;
  clues: number;
  scale: Scale;
  x: number;
  width: number;
}): JSX.Element {
  const height = heightOf(clues, scale);
  // A bar's levels are unknown until the engine has made puzzles with these clues.
  const parts =
    clues === meanClues(page)
      ? page.puzzles.map(({ level }) => level).toSorted((a, b) => LEVELS.indexOf(a) - LEVELS.indexOf(b))
      : ["unknown"];
  return (
    <>
      {[...new Set(parts)].map((level) => {
        const top = ((parts.lastIndexOf(level) + 1) / parts.length) * height;
        const bottom = (parts.indexOf(level) / parts.length) * height;
        return (
          <rect
            key={level}
            class={`level-${level}`}
            x={x}
            y={PLOT.height - top}
            width={width}
            height={top - bottom}
          />
        );
      })}
    </>
  );
}

function Axis({ scale }: { scale: Scale }): JSX.Element {
  const marks = Array.from(
    { length: (scale.max - scale.min) / scale.step + 1 },
    (_, index) => scale.min + index * scale.step,
  );
  return (
    <>
      {marks.map((clues) => (
        <g key={clues} transform={`translate(0 ${PLOT.height - heightOf(clues, scale)})`}>
          <line x2={PLOT.width} />
          <text x={-6} y={4}>
            {clues}
          </text>
        </g>
      ))}
    </>
  );
}

export function ClueChart({ built }: { built: BuiltBook }): JSX.Element {
  const session = useSession();
  const { words } = session;
  const pages = built.summary.puzzlePages;
  const [draft, setDraft] = useState<Draft | null>(null);
  const [chosen, setChosen] = useState(0);
  const stroke = useRef<{ last: Point; clues: readonly number[] } | null>(null);
  const isDraftShown = draft?.work === session.work && draft.clues.length === pages.length;
  const clues = isDraftShown ? draft.clues : pages.map(meanClues);
  const scale = scaleFor(pages.map(meanClues));
  const at = Math.min(chosen, pages.length - 1);
  const pitch = PLOT.width / pages.length;
  const gap = Math.min(3, pitch / 5);

  const commit = (wanted: readonly number[], continues = false): void => {
    const work = withPageClues(built, wanted);
    setDraft({ work, clues: wanted });
    session.change(work, { control: CHART_ID, continues });
  };
  const pointAt = ({ currentTarget, clientX, clientY }: JSX.TargetedPointerEvent<SVGSVGElement>): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const wanted = scale.max - (y / PLOT.height) * (scale.max - scale.min);
    return {
      page: clamp(Math.floor(x / pitch), 0, pages.length - 1),
      clues: clamp(Math.round(wanted), scale.min, scale.max),
    };
  };
  const drag = (event: JSX.TargetedPointerEvent<SVGSVGElement>): void => {
    const point = pointAt(event);
    setChosen(point.page);
    if (!stroke.current) return;
    stroke.current = { last: point, clues: withStroke(stroke.current.clues, stroke.current.last, point) };
    setDraft({ work: session.work, clues: stroke.current.clues });
  };
  const press = (event: JSX.TargetedPointerEvent<SVGSVGElement>): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { last: pointAt(event), clues };
    drag(event);
  };
  const release = (isKept: boolean): void => {
    if (stroke.current && isKept) commit(stroke.current.clues);
    else if (stroke.current) setDraft(null);
    stroke.current = null;
  };
  const handleKey = (event: KeyboardEvent): void => {
    const page = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: pages.length }[event.key];
    const change = { ArrowUp: 1, ArrowDown: -1, PageUp: 5, PageDown: -5 }[event.key];
    if (page !== undefined) setChosen(clamp(page, 0, pages.length - 1));
    else if (change !== undefined) commit(clues.with(at, Math.max(0, (clues[at] ?? 0) + change)), true);
    else return;
    event.preventDefault();
  };

  const levelNames = levelsOf(pages.slice(at, at + 1)).map((level) => valueLabel(words, "difficulty", level));
  const said = words.say("clues.page", { page: (pages[at]?.page ?? 0) + 1, clues: clues[at] ?? 0 });
  const isKnown = pages[at] !== undefined && clues[at] === meanClues(pages[at]);
  const reading = isKnown ? `${said} · ${levelNames.join(", ")}` : said;
  return (
    <div class="chart">
      <div
        id={CHART_ID}
        role="slider"
        tabIndex={0}
        aria-label={words.say("clues.chart")}
        aria-orientation="vertical"
        aria-valuemin={scale.min}
        aria-valuemax={scale.max}
        aria-valuenow={clues[at]}
        aria-valuetext={reading}
        onKeyDown={handleKey}
      >
        <svg
          viewBox={`${-PLOT.left} ${-PLOT.top} ${PLOT.left + PLOT.width} ${2 * PLOT.top + PLOT.height}`}
          aria-hidden="true"
          onPointerDown={press}
          onPointerMove={drag}
          onPointerUp={() => release(true)}
          onPointerCancel={() => release(false)}
        >
          <rect class="chosen" x={at * pitch} width={pitch} height={PLOT.height} />
          <Axis scale={scale} />
          {pages.map((page, index) => (
            <Bar
              key={index}
              page={page}
              clues={clues[index] ?? 0}
              scale={scale}
              x={index * pitch + gap / 2}
              width={pitch - gap}
            />
          ))}
        </svg>
      </div>
      <p class="reading" aria-hidden="true">
        {reading}
      </p>
      <ul class="legend">
        {levelsOf(pages).map((level) => (
          <li key={level} class={`level-${level}`}>
            {valueLabel(words, "difficulty", level)}{" "}
            <b>{pages.flatMap((page) => page.puzzles).filter((puzzle) => puzzle.level === level).length}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
