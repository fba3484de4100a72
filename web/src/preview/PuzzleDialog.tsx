// The dialog in which one puzzle of the book is replaced, moved or removed.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { applyEdit } from "../app/edit-puzzle";
import { Progress, useIsLong } from "../app/Progress";
import { type Notice, useSession } from "../app/session";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Alert } from "../controls/Messages";
import type { Drawing, Edit, PlacedPuzzle } from "../engine/protocol";
import { valueLabel } from "../words/labels";
import type { Words } from "../words/words";
import { Picture } from "./Picture";

const QUICK_EDITS = [
  ["replace", "dice"],
  ["easier", "down"],
  ["harder", "up"],
  ["remove", "delete"],
] as const;

export function puzzleFacts(words: Words, { level, clues }: PlacedPuzzle): string {
  return `${valueLabel(words, "difficulty", level)} · ${words.count("clues", clues)}`;
}

function Edits({
  puzzle,
  close,
  children,
}: {
  puzzle: PlacedPuzzle;
  close: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const session = useSession();
  const { words } = session;
  const { number } = puzzle;
  const [refusal, setRefusal] = useState<Notice | null>(null);
  const [target, text] = [useRef<HTMLInputElement>(null), useRef<HTMLTextAreaElement>(null)];
  // A double click must not remove two puzzles.
  const isEditing = useRef(false);
  const isSearching = useRef(false);
  const isLong = useIsLong(session.builder.status.isBusy);
  // Closing the dialog stops a search that is still going on.
  useEffect(() => () => void (isSearching.current && session.cancel()), []);
  const make = (edit: Edit): void => {
    if (isEditing.current) return;
    isEditing.current = isSearching.current = true;
    void applyEdit(session, edit).then((notice) => {
      isSearching.current = false;
      isEditing.current = notice === null;
      setRefusal(notice);
      if (!notice) close();
    });
  };
  const isPossible = { replace: true, easier: puzzle.canBeEasier, harder: puzzle.canBeHarder, remove: true };
  const move = (kind: "move" | "swap"): void => {
    const typed = target.current?.value.trim() ?? "";
    if (/^\d{1,9}$/.test(typed)) return make({ kind, number, to: Number(typed) });
    setRefusal({ kind: "said", phrase: "edit.needsNumber" });
    target.current?.focus();
  };
  return (
    <>
      {refusal && <Alert notice={refusal}>{null}</Alert>}
      {isLong && <Progress onCancel={close} />}
      <div class="quick-edits">
        {children}
        {QUICK_EDITS.map(([kind, icon]) => (
          <Button
            key={kind}
            id={`edit-${kind}`}
            icon={icon}
            isDisabled={!isPossible[kind]}
            onPress={() => make({ kind, number })}
          >
            {words.say(`edit.${kind}`)}
          </Button>
        ))}
      </div>
      <div class="field single">
        <label for="edit-target">{words.say("edit.target")}</label>
        <div class="buttons">
          <input
            ref={target}
            id="edit-target"
            type="text"
            inputMode="numeric"
            autocomplete="off"
            onKeyDown={(event) => event.key === "Enter" && (event.preventDefault(), move("move"))}
          />
          <Button onPress={() => move("move")}>{words.say("edit.move")}</Button>
          <Button onPress={() => move("swap")}>{words.say("edit.swap")}</Button>
        </div>
      </div>
      <div class="field single">
        <label for="edit-text">{words.say("edit.own")}</label>
        <textarea
          ref={text}
          id="edit-text"
          class="code"
          rows={3}
          spellcheck={false}
          aria-describedby="edit-help"
        />
        <p class="help" id="edit-help">
          {words.say("own.paste.help")}
        </p>
        <div class="buttons">
          {(["paste", "insert"] as const).map((kind) => (
            <Button
              key={kind}
              onPress={() => make({ kind, number, text: (text.current?.value ?? "").toWellFormed() })}
            >
              {words.say(`edit.${kind}`)}
            </Button>
          ))}
        </div>
      </div>
    </>
  );
}

interface Props {
  readonly puzzle: PlacedPuzzle;
  /** The puzzle's page, and that page's width divided by its height. */
  readonly drawing: Drawing;
  readonly aspect: number;
  readonly onClose: () => void;
}

/** Shows the puzzle's part of its page, since the dialog may hide the preview. */
function CutOut({ puzzle, drawing, aspect }: Omit<Props, "onClose">): JSX.Element {
  const [left, top, width, height] = puzzle.area;
  const style = { width: `${100 / width}%`, translate: `${-100 * left}% ${-100 * top}%` };
  return (
    <div class="cut-out" style={{ aspectRatio: String((aspect * width) / height) }}>
      <div style={style}>
        <Picture drawing={drawing} aspect={aspect} label="" />
      </div>
    </div>
  );
}

export function PuzzleDialog({ onClose, ...shown }: Props): JSX.Element {
  const { words } = useSession();
  const { puzzle } = shown;
  return (
    <Dialog title={words.say("preview.puzzle", { number: String(puzzle.number) })} onClose={onClose} isSmall>
      {(close) => (
        <>
          <p class="facts">{puzzleFacts(words, puzzle)}</p>
          <Edits puzzle={puzzle} close={close}>
            <CutOut {...shown} />
          </Edits>
        </>
      )}
    </Dialog>
  );
}
