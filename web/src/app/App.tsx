// The root component, which also handles dropped files and the keys for undo and redo.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";

import { PlacementContext } from "../controls/Messages";
import { Panel } from "../panels/Panel";
import { placementsOf } from "../panels/placement";
import { Preview } from "../preview/Preview";
import { nameOf } from "../work/names";
import { ActionBar } from "./ActionBar";
import { FileQuestion } from "./FileQuestion";
import { Header } from "./Header";
import { openFiles } from "./open-files";
import { type Session, SessionContext } from "./session";

/** Opens files that are dropped on the page, and returns whether any are being dragged over it. */
function useDropping(session: Session): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    document.ondragover = (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setOver(true);
    };
    document.ondragleave = (event) => {
      if (event.relatedTarget === null) setOver(false);
    };
    document.ondrop = (event) => {
      if (!hasFiles(event)) return;
      setOver(false);
      // A file that is dropped on a control for files has been taken by that control.
      if (event.defaultPrevented) return;
      event.preventDefault();
      void openFiles(session, [...(event.dataTransfer?.files ?? [])]);
    };
  }, [session]);
  return isOver;
}

function undoOrRedo(session: Session, event: KeyboardEvent): void {
  // A text box has its own undo.
  const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
  const letter = event.key.toLowerCase();
  if (isTyping || event.altKey || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(letter)) return;
  event.preventDefault();
  if (letter === "y" || event.shiftKey) session.redo();
  else session.undo();
}

export function App({ session }: { session: Session }): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { words } = session;
  const name = nameOf(session.work);
  useLayoutEffect(() => {
    session.onChange = redraw;
    document.addEventListener("focusout", () => session.endRun());
    document.onkeydown = (event) => undoOrRedo(session, event);
  }, [session]);
  useLayoutEffect(() => {
    document.documentElement.lang = words.lang;
    document.title = name === undefined ? words.say("page.title") : `${name} · sudokubook`;
  }, [words, name]);
  const isDropping = useDropping(session);
  return (
    <SessionContext.Provider value={session}>
      <div class={isDropping ? "app dropping" : "app"}>
        <Header />
        <main>
          <Preview />
          <PlacementContext.Provider value={placementsOf(session)}>
            <Panel />
            <ActionBar />
          </PlacementContext.Provider>
        </main>
        <FileQuestion />
        {isDropping && <div class="drop">{words.say("page.drop")}</div>}
      </div>
    </SessionContext.Provider>
  );
}
