// Holds all of the page's state, with the methods that change it. Components read it and draw it.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { PictureCache } from "../engine/picture-cache";
import type { BuiltBook, Problem, BookBuilder } from "../engine/book-builder";
import { withChange, type History, redone, undone } from "../work/history";
import { withAllOpened } from "../work/opening";
import { type Locale, startFor, withPuzzlesOf } from "../work/purposes";
import { requestOf } from "../work/request";
import { storeLanguage, storeWork } from "../work/storage";
import { type Purpose, valueOf, withSetting, type Work } from "../work/work";
import { type Fields, type Phrase, Words } from "../words/words";

export type Tab = "basics" | "clues" | "all" | "print";

/** A message that is not about the current settings, such as why a file could not be opened. */
export type Notice = Problem | { readonly kind: "said"; readonly phrase: Phrase; readonly fields?: Fields };

export interface Change {
  /** The id of the control that made the change. */
  readonly control?: string;
  /** Whether the change is undone together with the same control's changes just before it. */
  readonly continues?: boolean;
}

export class Session {
  readonly pictures: PictureCache;
  words: Words;
  tab: Tab = "basics";
  notice: Notice | null = null;
  lastControl: string | undefined;
  /** The files that were last opened, so that they can be opened again in another encoding. */
  lastOpened: readonly File[] = [];
  /** The name of the last file that was downloaded for this work. */
  saved: string | null = null;
  onChange: () => void = () => {};
  /** The last work of each purpose, so that the visitor can look at another purpose without losing it. */
  private readonly workByPurpose = new Map<Purpose, Work>();
  private hasWarnedOfStorage = false;

  constructor(
    readonly builder: BookBuilder,
    public history: History,
    public locale: Locale,
  ) {
    this.pictures = new PictureCache(builder);
    this.words = new Words(locale.lang);
    builder.onChange = () => this.onChange();
    this.setHistory(history);
  }

  get work(): Work {
    return this.history.work;
  }

  /** Returns the last good book, or null while the page waits for the visitor's own puzzles. */
  get built(): BuiltBook | null {
    const { built } = this.builder.status;
    const isOfOtherPuzzles = this.work.purpose === "own" && built?.work.purpose !== "own";
    return requestOf(this.work) && !isOfOtherPuzzles ? built : null;
  }

  get problem(): Problem | null {
    return this.builder.status.problem;
  }

  change(work: Work, { control, continues }: Change = {}): void {
    this.lastControl = control;
    this.notice = null;
    this.setHistory(withChange(this.history, work, continues ? control : undefined));
  }

  switchPurpose(purpose: Purpose): void {
    const { work } = this;
    this.workByPurpose.set(work.purpose, work);
    this.change(withPuzzlesOf(work, this.workByPurpose.get(purpose) ?? startFor(purpose, this.locale, work)));
  }

  undo(): void {
    this.lastControl = undefined;
    this.setHistory(undone(this.history));
  }

  redo(): void {
    this.lastControl = undefined;
    this.setHistory(redone(this.history));
  }

  /**
   * Stops the build, and goes back to the settings of the book in the preview. Undo restores the cancelled
   * settings.
   */
  cancel(): void {
    this.builder.cancel();
    this.restoreLastBook();
  }

  restoreLastBook(): void {
    const { built } = this.builder.status;
    if (built) this.change(built.work);
  }

  async open(files: readonly File[]): Promise<void> {
    this.lastOpened = files;
    const outcome = await withAllOpened(this.work, files, this.locale, this.builder);
    if ("kind" in outcome) this.setNotice(outcome);
    else this.change(outcome);
  }

  /** Changes the page's language, and the book's too if the two were the same. */
  setLanguage(lang: string): void {
    const isRecord = this.work.purpose === "own" && this.built?.summary.outline?.top.lang !== undefined;
    const booksLang = valueOf(this.work, "lang") ?? (isRecord ? undefined : "en");
    const follows = booksLang === this.locale.lang;
    this.locale = { ...this.locale, lang };
    this.words = new Words(lang);
    for (const [purpose, work] of this.workByPurpose)
      this.workByPurpose.set(purpose, follows ? withSetting(work, "lang", lang) : work);
    storeLanguage(lang);
    if (follows) this.change(withSetting(this.work, "lang", lang));
    else this.onChange();
  }

  show(tab: Tab): void {
    this.tab = tab;
    this.onChange();
  }

  setNotice(notice: Notice | null): void {
    this.notice = notice;
    this.onChange();
  }

  private setHistory(history: History): void {
    this.history = history;
    this.saved = null;
    this.builder.build(history.work);
    this.onChange();
    void storeWork(history.work).then((isStored) => {
      if (isStored || this.hasWarnedOfStorage) return;
      this.hasWarnedOfStorage = true;
      this.setNotice({ kind: "said", phrase: "problem.notStored" });
    });
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("a component stands outside the app");
  return session;
}
