// Holds all of the page's state, with the methods that change it. Components read it and draw it.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { BookBuilder, BuiltBook, Problem } from "../engine/book-builder";
import { tellsOfLostPuzzles } from "../engine/diagnostics";
import { PictureCache } from "../engine/picture-cache";
import type { Diagnostic } from "../engine/protocol";
import { writeNote } from "../shelf/notes";
import type { OpenBook } from "../shelf/open-book";
import type { Facts, Shelf } from "../shelf/shelf";
import { withoutTheSearch } from "../work/cancelling";
import { type History, redone, undone, withChange } from "../work/history";
import { nameOf, shownName } from "../work/names";
import type { Question } from "../work/opening";
import { type Locale, startFor, withPuzzlesOf } from "../work/purposes";
import { inheritRecord } from "../work/records";
import { requestOf } from "../work/request";
import { withLanguage } from "../work/typed-pages";
import { type Purpose, valueOf, type Work } from "../work/work";
import { type Fields, type Phrase, Words } from "../words/words";

export const LANGUAGE_NOTE = "sudokubook.language";
/** The window gets this event just before another book is opened. */
export const LEAVING_BOOK = "leavingbook";

export type Tab = "basics" | "clues" | "all" | "print";

export type DialogName = "shelf" | "share" | "about";

export interface Said {
  readonly kind: "said";
  readonly phrase: Phrase;
  readonly fields?: Fields;
}

/** Tells the visitor what has just happened, with a button that follows it up. */
export interface Remark extends Omit<Said, "kind"> {
  /** A sentence that follows the first. */
  readonly more?: Phrase;
  readonly offer?: "undo" | "shelf";
  /** The number of a puzzle that the preview should turn to. */
  readonly puzzle?: number;
  /** What the engine has to add. */
  readonly warnings?: readonly Diagnostic[];
}

/** A message that is not about the current settings, such as why a file could not be opened. */
export type Notice = Problem | Said;

export interface Change {
  /** The id of the control that made the change. */
  readonly control?: string;
  /** Whether the change is undone together with the same control's changes just before it. */
  readonly continues?: boolean;
  /** Whether the change only follows from another, so that it gives no reason to keep an untouched book. */
  readonly isIncidental?: boolean;
  readonly remark?: Remark;
}

export class Session {
  readonly pictures: PictureCache;
  words: Words;
  tab: Tab = "basics";
  dialog: DialogName | null = null;
  notice: Notice | null = null;
  remark: Remark | null = null;
  /** The opened files whose place the visitor has yet to choose. */
  questions: readonly Question[] = [];
  lastControl: string | undefined;
  /** The files that were last opened, so that they can be opened again in another encoding. */
  lastOpened: readonly File[] = [];
  /** The name of the last file that was downloaded for this work. */
  saved: string | null = null;
  /** The number of downloads that the visitor has asked for, and that are not ready yet. */
  awaitedFiles = 0;
  /** While the next volume is being made, this resolves to whether it was opened. */
  nextVolume: Promise<boolean> | null = null;
  /** The work that last caused an earlier version of its book to be put on the shelf. */
  afterProof: Work | null = null;
  onChange: () => void = () => {};
  /** The book that was last open for each purpose, so that a look at another purpose can be taken back. */
  private readonly bookByPurpose = new Map<Purpose, OpenBook>();

  constructor(
    readonly builder: BookBuilder,
    readonly shelf: Shelf,
    public locale: Locale,
  ) {
    this.pictures = new PictureCache(builder);
    this.words = new Words(locale.lang);
    builder.onChange = () => this.onChange();
    builder.onBuilt = ({ work, summary }) => {
      if (summary.warnings.some(tellsOfLostPuzzles)) this.shelveProof(work);
      shelf.current.proof = work;
      shelf.current.puzzles = summary.puzzles;
      void shelf.refresh();
    };
    shelf.onChange = (news) => {
      if (news) this.remark = { phrase: `shelf.${news}`, offer: news === "parted" ? "shelf" : undefined };
      if (news === "followed") this.rebuild();
      else this.onChange();
    };
    this.rebuild();
  }

  get history(): History {
    return this.shelf.current.history;
  }

  get work(): Work {
    return this.history.work;
  }

  /** Returns the open book as it last worked, or null if it has not yet, or waits for the visitor's own puzzles. */
  get built(): BuiltBook | null {
    return requestOf(this.work) && this.builder.status.built;
  }

  /** Returns the provisional beginning of the book that is being searched for. */
  get firstPages(): BuiltBook | null {
    return requestOf(this.work) && this.builder.status.firstPages;
  }

  get problem(): Problem | null {
    return this.builder.status.problem;
  }

  get canUndo(): boolean {
    return this.history.past.length > 0 || this.shelf.current.cameFrom?.isDeleted === false;
  }

  change(work: Work, { control, continues, isIncidental, remark }: Change = {}): void {
    // A new seed loses every puzzle, so there is no need to wait for the search.
    if (work.flags.seed !== this.work.flags.seed) this.shelveProof(work);
    const history = withChange(this.history, work, continues ? control : undefined);
    // A number that is being typed passes through smaller ones, which must cost no puzzles. So each work starts from
    // the puzzles of the last step of undo.
    inheritRecord(work, history.past.at(-1) ?? this.work);
    this.notice = null;
    this.setHistory(history, { control, isIncidental, remark });
  }

  /** Ends a run of changes, so that the next one is a step of undo of its own even if it is in the same control. */
  endRun(): void {
    this.shelf.current.history = { ...this.history, run: undefined };
  }

  /** Starts another book, and leaves the open one on the shelf. */
  start(work: Work, facts: Facts = {}): void {
    const book = this.shelf.add(work, facts);
    book.hasOwnChanges = !book.isUntouched;
    book.cameFrom = this.shelf.current;
    this.turnTo(book);
  }

  turnTo(book: OpenBook): void {
    const left = this.shelf.current;
    if (book === left) return;
    dispatchEvent(new Event(LEAVING_BOOK));
    // A link or a file that was refused, and that the visitor has not worked on, is not worth keeping.
    const isAsOpened = left.cameFrom && left.puzzles === undefined && left.history.past.length === 0;
    if (isAsOpened && this.problem?.kind === "refused") left.isUntouched = true;
    this.bookByPurpose.set(left.work.purpose, left);
    this.shelf.turnTo(book);
    const name = nameOf(left.work);
    const phrase = name === undefined ? "shelf.keptUntitled" : "shelf.kept";
    const isKept = !left.isUntouched && !left.isUnsaved && this.dialog !== "shelf";
    this.remark = isKept ? { phrase, fields: { name: name ?? "" }, offer: "shelf" } : null;
    this.notice = null;
    this.lastControl = undefined;
    this.builder.forget();
    this.rebuild();
  }

  switchPurpose(purpose: Purpose): void {
    const { work } = this;
    const earlier = this.bookByPurpose.get(purpose);
    const isWorthResuming = earlier && !earlier.isDeleted && !earlier.isUntouched;
    if (isWorthResuming && earlier.work.purpose === purpose) this.turnTo(earlier);
    else this.start(withPuzzlesOf(work, startFor(purpose, this.locale)), { isUntouched: true });
  }

  /** Takes back the last change. Before a book's first change, it goes back to the book that was open before. */
  undo(): void {
    const { cameFrom } = this.shelf.current;
    if (this.history.past.length > 0) this.setHistory(undone(this.history));
    else if (cameFrom && this.canUndo) this.turnTo(cameFrom);
  }

  redo(): void {
    if (this.history.future.length > 0) this.setHistory(redone(this.history));
  }

  /** Stops the build, and takes back the settings that asked for other puzzles. Undo restores them. */
  cancel(): void {
    const { built, work } = this;
    const { isProofed, proof } = this.shelf.current;
    // After a reload nothing is built yet, but a book that may have been printed is stored with its last good work.
    const lastGood = built?.work ?? (isProofed ? proof : work);
    const left = lastGood === work ? work : withoutTheSearch(work, lastGood);
    this.builder.cancel(built ? left : work);
    if (left !== work) {
      inheritRecord(left, lastGood);
      this.change(left);
    } else this.rebuild();
  }

  /** Changes the page's language, and the book's too if the two were the same. */
  setLanguage(lang: string): void {
    const follows = (valueOf(this.work, "lang") ?? "en") === this.locale.lang;
    this.locale = { ...this.locale, lang };
    this.words = new Words(lang);
    writeNote("localStorage", LANGUAGE_NOTE, lang);
    if (follows) this.change(withLanguage(this.work, lang), { isIncidental: true });
    else this.onChange();
  }

  /** Changes what is in view, which is no part of the work. */
  set(
    view: Partial<Pick<Session, "tab" | "dialog" | "notice" | "remark" | "questions" | "awaitedFiles">>,
  ): void {
    Object.assign(this, view);
    this.onChange();
  }

  /** Keeps a book as it was, if a change has cost it puzzles that the visitor may have printed or chosen. */
  private shelveProof(changed: Work): void {
    const book = this.shelf.current;
    const { proof } = book;
    if (!book.isProofed || proof === changed) return;
    this.shelf.copy(book, this.words.say("shelf.earlierName", { name: shownName(this.words, proof) }), proof);
    book.isProofed = false;
    this.afterProof = changed;
  }

  private setHistory(history: History, { control, isIncidental, remark }: Change = {}): void {
    const book = this.shelf.current;
    this.lastControl = control;
    this.remark = remark ?? null;
    if (history !== book.history) this.shelf.update(book, history, book.isUntouched && isIncidental);
    this.rebuild();
  }

  private rebuild(): void {
    this.saved = null;
    this.builder.build(this.work);
    this.onChange();
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("a component stands outside the app");
  return session;
}
