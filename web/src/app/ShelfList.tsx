// The dialog that lists the visitor's books, where each can be opened, renamed, copied or deleted.

import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Button } from "../controls/Button";
import { PurposePicture } from "../drawings/PurposePicture";
import type { OpenBook } from "../shelf/open-book";
import type { Entry } from "../shelf/store";
import { withChange } from "../work/history";
import { nameOf, shownName } from "../work/names";
import { startFor } from "../work/purposes";
import { inheritRecord } from "../work/records";
import { valueOf } from "../work/work";
import type { Words } from "../words/words";
import { NextVolume } from "./NextVolume";
import { type Session, useSession } from "./session";

const NEW_BOOK_ID = "new-book";

/** Lists what tells a book from others of its name. Two tabs may save within a minute, so the time has seconds. */
function factsOf(words: Words, { settings, puzzles, changed }: Entry, isOpen: boolean): string[] {
  const locale = navigator.languages.find((tag) => tag.startsWith(words.lang)) ?? words.lang;
  const date = valueOf(settings, "start-date");
  return [
    isOpen && words.say("shelf.open"),
    nameOf(settings) !== undefined && words.say(`purpose.${settings.purpose}`),
    puzzles !== undefined && words.count("puzzles", puzzles),
    date !== undefined && words.say("shelf.from", { date }),
    new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "medium" }).format(changed),
  ].filter((fact) => fact !== false);
}

/** Renames a book. An empty name lets its title name it again. */
function rename(session: Session, book: OpenBook, name: string): void {
  const work = { ...book.work, name: name.trim() || undefined };
  if (book === session.shelf.current) return session.change(work);
  inheritRecord(work, book.work);
  session.shelf.update(book, withChange(book.history, work));
}

async function remove(session: Session, book: OpenBook): Promise<void> {
  const { shelf } = session;
  if (book === shelf.current) {
    const next = shelf.entries.find(({ version }) => !book.ownVersions.has(version));
    const other = next && (await shelf.bookOf(next));
    if (other) session.turnTo(other);
    else session.start(startFor("home", session.locale), { isUntouched: true });
  }
  await shelf.remove(book);
}

interface FormProps {
  readonly name: string;
  readonly onConfirm: (name: string) => void;
  readonly onCancel: () => void;
}

function Renaming({ name, onConfirm, onCancel }: FormProps): JSX.Element {
  const { words } = useSession();
  const box = useRef<HTMLInputElement>(null);
  const confirm = (): void => onConfirm(box.current?.value ?? name);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    (event.key === "Enter" ? confirm : onCancel)();
  };
  return (
    <>
      <input
        ref={box}
        type="text"
        aria-label={words.say("shelf.name")}
        defaultValue={name}
        onKeyDown={onKeyDown}
      />
      <div class="buttons">
        <Button onPress={confirm}>{words.say("shelf.rename.confirm")}</Button>
        <Button look="quiet" onPress={onCancel}>
          {words.say("action.cancel")}
        </Button>
      </div>
    </>
  );
}

function Deleting({ name, onConfirm, onCancel }: FormProps): JSX.Element {
  const { words } = useSession();
  useLayoutEffect(() => document.getElementById("keep-book")?.focus(), []);
  return (
    <>
      <p id="delete-question">{words.say("shelf.delete.question", { name })}</p>
      <div class="buttons">
        <Button look="danger" describedBy="delete-question" onPress={() => onConfirm(name)}>
          {words.say("shelf.delete.confirm")}
        </Button>
        <Button look="quiet" id="keep-book" describedBy="delete-question" onPress={onCancel}>
          {words.say("action.cancel")}
        </Button>
      </div>
    </>
  );
}

type Asking = "rename" | "delete";

interface RowProps {
  readonly entry: Entry;
  readonly asking: Asking | undefined;
  readonly ask: (asking: Asking | undefined) => void;
  readonly close: () => void;
}

function Row({ entry, asking, ask, close }: RowProps): JSX.Element {
  const session = useSession();
  const { words, shelf } = session;
  const name = shownName(words, entry.settings);
  const isOpen = shelf.current.ownVersions.has(entry.version);
  const act = (action: (book: OpenBook) => unknown): void =>
    void shelf.bookOf(entry).then((book) => book && action(book));
  const finish = (focus = `${asking}-${entry.id}`): void => {
    ask(undefined);
    requestAnimationFrame(() => document.getElementById(focus)?.focus());
  };
  const confirm = (typed: string): void => {
    if (asking === "delete") act((book) => remove(session, book));
    else if (typed !== name) act((book) => rename(session, book, typed));
    finish(asking === "delete" ? NEW_BOOK_ID : undefined);
  };
  const open = (book: OpenBook): void => {
    session.turnTo(book);
    close();
  };
  if (asking) {
    const Form = asking === "rename" ? Renaming : Deleting;
    return (
      <li class="book asking">
        <Form name={name} onConfirm={confirm} onCancel={() => finish()} />
      </li>
    );
  }
  return (
    <li class="book">
      <button type="button" class="book-name" aria-current={isOpen || undefined} onClick={() => act(open)}>
        <PurposePicture purpose={entry.settings.purpose} />
        <span>
          <b>{name}</b>{" "}
          <span>
            {factsOf(words, entry, isOpen).map((fact, index) => (
              <Fragment key={fact}>
                {index > 0 && " · "}
                <i>{fact}</i>
              </Fragment>
            ))}
          </span>
        </span>
      </button>
      <div class="book-tools">
        <Button look="icon" icon="rename" id={`rename-${entry.id}`} onPress={() => ask("rename")}>
          {words.say("shelf.rename", { name })}
        </Button>
        <Button
          look="icon"
          icon="copy"
          onPress={() => act((book) => shelf.copy(book, words.say("shelf.copyName", { name })))}
        >
          {words.say("shelf.copy", { name })}
        </Button>
        <Button look="icon" icon="delete" id={`delete-${entry.id}`} onPress={() => ask("delete")}>
          {words.say("shelf.delete", { name })}
        </Button>
      </div>
    </li>
  );
}

export function ShelfList({ close }: { close: () => void }): JSX.Element {
  const session = useSession();
  const { words, shelf, work } = session;
  const [asked, setAsked] = useState<{ id: string; asking: Asking | undefined }>();
  const startBook = (): void => {
    session.start(startFor(work.purpose, session.locale), { isUntouched: true });
    session.set({ tab: "basics" });
    close();
  };
  return (
    <>
      <p class="help">{words.say(shelf.isBlocked ? "problem.blocked" : "shelf.help")}</p>
      <div class="buttons">
        <Button icon="add" id={NEW_BOOK_ID} onPress={startBook}>
          {words.say("shelf.new")}
        </Button>
        <NextVolume look="plain" onPress={close} />
      </div>
      <ul class="shelf">
        {shelf.entries.map((entry) => (
          <Row
            key={entry.id}
            entry={entry}
            asking={asked?.id === entry.id ? asked.asking : undefined}
            ask={(asking) => setAsked({ id: entry.id, asking })}
            close={close}
          />
        ))}
      </ul>
    </>
  );
}
