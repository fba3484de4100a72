// The preview, which shows the book's pages as the engine draws them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { showProblem } from "../app/focus";
import { useSession } from "../app/session";
import { Button } from "../controls/Button";
import { Icon } from "../drawings/Icon";
import { PurposePicture } from "../drawings/PurposePicture";
import type { BuiltBook } from "../engine/book-builder";
import type { PlacedPuzzle } from "../engine/protocol";
import { requestOf } from "../work/request";
import { Picture } from "./Picture";
import { firstPuzzles, type Place, placeAfter, placeOfPuzzle } from "./place";
import { PuzzleDialog, puzzleFacts } from "./PuzzleDialog";
import { Thumbnails } from "./Thumbnails";
import { arrangementOf, pageName, viewAround } from "./views";

const ZOOMS = [1, 1.5, 2, 3, 4];
const NARROW = matchMedia("(max-width: 560px)");

function puzzleId(number: number): string {
  return `puzzle-${number}`;
}

function useIsNarrow(): boolean {
  const [isNarrow, setNarrow] = useState(NARROW.matches);
  useEffect(() => {
    NARROW.onchange = () => setNarrow(NARROW.matches);
  }, []);
  return isNarrow;
}

/**
 * Keeps the visitor's place in the book. A new book may move the place, to show what has changed. Provisional pages
 * have a place of their own, which the finished book takes over and a cancelled search forgets.
 */
function usePlace(built: BuiltBook, isProvisional: boolean): [Place, (place: Place) => void] {
  const [, redraw] = useState<Place>();
  const edited = useSession().remark?.puzzle;
  const kept = useRef<{ built: BuiltBook; place: Place } | null>(null);
  const provisional = useRef<{ place: Place; isChosen: boolean } | null>(null);
  if (isProvisional) {
    if (!provisional.current?.isChosen) provisional.current = { place: firstPuzzles(built), isChosen: false };
  } else {
    const { place, isChosen } = provisional.current ?? {};
    provisional.current = null;
    if (kept.current?.built !== built) {
      const earlier = kept.current && { ...kept.current, place: place ?? kept.current.place };
      const next = (isChosen && place) || (placeOfPuzzle(built, edited) ?? placeAfter(built, earlier));
      kept.current = { built, place: next };
    }
  }
  // The focus follows an edited puzzle, unless the visitor has already gone on to something else.
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    if (edited === undefined || !(activeElement === body || activeElement?.matches(".puzzle"))) return;
    const button = document.getElementById(puzzleId(edited)) ?? document.querySelector<HTMLElement>(".stage");
    button?.focus({ preventScroll: true });
  }, [built]);
  const go = (place: Place): void => {
    if (isProvisional) provisional.current = { place, isChosen: true };
    else kept.current = { built, place };
    redraw(place);
  };
  return [(provisional.current ?? kept.current)?.place ?? firstPuzzles(built), go];
}

/** An invisible button that lies over a puzzle. */
function PuzzleButton({ puzzle, onPress }: { puzzle: PlacedPuzzle; onPress: () => void }): JSX.Element {
  const { words, remark } = useSession();
  const [left, top, width, height] = puzzle.area.map((share) => `${share * 100}%`);
  return (
    <button
      type="button"
      id={puzzleId(puzzle.number)}
      class={
        remark?.puzzle === puzzle.number && remark.phrase !== "edited.remove" ? "puzzle edited" : "puzzle"
      }
      style={{ left, top, width, height }}
      aria-label={words.say("preview.change", { number: String(puzzle.number) })}
      aria-haspopup="dialog"
      title={puzzleFacts(words, puzzle)}
      onClick={onPress}
    >
      <Icon name="rename" />
    </button>
  );
}

function Book({ built, isProvisional }: { built: BuiltBook; isProvisional: boolean }): JSX.Element {
  const { words, problem: lastProblem } = useSession();
  const problem = !isProvisional && lastProblem;
  const { parts, puzzlePages, pagesASide } = built.summary;
  const [chosen, setChosen] = useState<{ puzzle: PlacedPuzzle; page: number } | null>(null);
  const [place, go] = usePlace(built, isProvisional);
  useEffect(() => setChosen(null), [isProvisional]);
  const [zoom, setZoom] = useState(0);
  const part = parts.find(({ name }) => name === place.part) ?? parts[0];
  const arrangement = arrangementOf(built, part, useIsNarrow());
  const page = Math.min(place.page, part.pages - 1);
  const view = viewAround(page, part, arrangement);
  const [first, last] = [view[0] ?? page, view.at(-1) ?? page];
  const turnTo = (to: number): void => go({ part: part.name, page: to });
  // A book that no longer answers to the settings cannot be edited.
  const puzzlesOn = (one: number): PlacedPuzzle[] =>
    part.name === "pages" && !problem
      ? puzzlePages.filter(({ page }) => page === one).flatMap(({ puzzles }) => puzzles)
      : [];
  const shown = first === last ? String(first + 1) : `${first + 1}–${last + 1}`;
  return (
    <>
      <div class="toolbar">
        {parts.length > 1 && (
          <div class="parts" role="radiogroup" aria-label={words.say("preview.part")}>
            {parts.map(({ name }) => (
              <label key={name}>
                <input
                  type="radio"
                  name="part"
                  checked={name === part.name}
                  onChange={() => go({ part: name, page: 0 })}
                />
                {words.say(`preview.${name}`)}
              </label>
            ))}
          </div>
        )}
        <div class={part.pages > 1 || isProvisional ? "turning" : "turning needless"}>
          <Button look="icon" icon="left" isDisabled={first === 0} onPress={() => turnTo(first - 1)}>
            {words.say("preview.previous")}
          </Button>
          <span aria-live="polite">
            {words.say(isProvisional ? "preview.provisionalPlace" : "preview.place", {
              shown,
              total: part.pages,
            })}
          </span>
          <Button
            look="icon"
            icon="right"
            isDisabled={last === part.pages - 1}
            onPress={() => turnTo(last + 1)}
          >
            {words.say("preview.next")}
          </Button>
        </div>
        <div class="zooming">
          <Button look="icon" icon="zoom-out" isDisabled={zoom === 0} onPress={() => setZoom(zoom - 1)}>
            {words.say("preview.zoomOut")}
          </Button>
          <Button
            look="icon"
            icon="zoom-in"
            isDisabled={zoom === ZOOMS.length - 1}
            onPress={() => setZoom(zoom + 1)}
          >
            {words.say("preview.zoomIn")}
          </Button>
        </div>
      </div>
      {problem && (
        <p class="stale">
          {words.say("preview.stale")}{" "}
          <Button look="link" onPress={showProblem}>
            {words.say("preview.showProblem")}
          </Button>
        </p>
      )}
      <div
        class="stage"
        role="group"
        aria-label={words.say(`preview.${part.name}`)}
        tabIndex={0}
        style={{ "--aspect": part.aspect * (arrangement === "single" ? 1 : 2) }}
      >
        <div
          class={`spread ${arrangement} ${part.name} ${view.length === 1 ? "alone" : ""} ${pagesASide > 1 ? "folded" : ""}`}
          style={{ "--pages-across": part.aspect * view.length, "--zoom": ZOOMS[zoom] ?? 1 }}
        >
          {view.map((one, side) => (
            <Picture
              key={side}
              drawing={{ book: built.id, part: part.name, page: one }}
              aspect={part.aspect}
              label={pageName(words, part, one)}
            >
              {puzzlesOn(one).map((puzzle) => (
                <PuzzleButton
                  key={puzzle.number}
                  puzzle={puzzle}
                  onPress={() => setChosen({ puzzle, page: one })}
                />
              ))}
            </Picture>
          ))}
        </div>
      </div>
      {!problem && (
        <p class="hint">{view.some((one) => puzzlesOn(one).length > 0) && words.say("preview.hint")}</p>
      )}
      {chosen && !isProvisional && (
        <PuzzleDialog
          puzzle={chosen.puzzle}
          drawing={{ book: built.id, part: "pages", page: chosen.page }}
          aspect={part.aspect}
          onClose={() => setChosen(null)}
        />
      )}
      {isProvisional && (
        <p class="provisional">
          <span>
            <b>{words.say("preview.provisional")}</b> {words.say("preview.provisional.help")}
          </span>
        </p>
      )}
      {part.pages > 1 && !isProvisional && (
        <Thumbnails book={built.id} part={part} page={page} view={view} onChoose={turnTo} />
      )}
    </>
  );
}

export function Preview(): JSX.Element {
  const { words, work, built, firstPages, builder } = useSession();
  const shown = firstPages ?? built;
  return (
    <section
      class="preview"
      data-book={built?.id}
      data-first-pages={firstPages?.id}
      data-first-puzzles={firstPages?.summary.puzzles}
      aria-busy={builder.status.isBusy}
      aria-label={words.say("preview.heading")}
    >
      {shown ? (
        <Book built={shown} isProvisional={shown === firstPages} />
      ) : (
        <div class="waiting">
          <PurposePicture purpose={work.purpose} />
          <p>
            <b>{words.say("own.waiting")}</b>
          </p>
          {!requestOf(work) && <p>{words.say("own.waiting.help")}</p>}
        </div>
      )}
    </section>
  );
}
