// Keeps the visitor's books, one of which is open, in step with the browser's storage and its other tabs.

import type { History } from "../work/history";
import { inheritRecord } from "../work/records";
import type { Work } from "../work/work";
import { OpenBook } from "./open-book";
import { readNote, writeNote } from "./notes";
import { shelveWorkOfRelease1 } from "./release-1";
import { type Entry, freshId, Store } from "./store";

const CHANNEL = "sudokubook.shelf";
/** The tab's own notes, by which a reload finds its book again. */
const OPEN_BOOK = "sudokubook.book";
const CHANGED_BOOK = "sudokubook.changed";

/** What another tab has done to the open book. */
export type News = "followed" | "parted" | "deleted";

export type Facts = Partial<Pick<OpenBook, "isUntouched" | "isProofed" | "puzzles">>;

function newestFirst(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((one, other) => other.changed - one.changed);
}

export class Shelf {
  onChange: (news?: News) => void = () => {};
  /** The books that this tab has opened. If storage is full or blocked, the shelf has only these. */
  private readonly opened = new Set<OpenBook>();
  private readonly otherTabs = new BroadcastChannel(CHANNEL);
  private saves = 0;

  private constructor(
    private readonly store: Store | null,
    private stored: readonly Entry[],
    public current: OpenBook,
  ) {
    this.opened.add(current);
    this.otherTabs.onmessage = () => void this.refresh();
    // A tab that the browser had frozen has missed its messages.
    document.addEventListener("visibilitychange", () => !document.hidden && void this.refresh());
  }

  /** Opens the shelf at this tab's book, or else at the newest one. An empty shelf gets the first book. */
  static async open(first: Work): Promise<Shelf> {
    const store = await Store.open().catch(() => null);
    if (store) await shelveWorkOfRelease1(store);
    const stored = newestFirst((await store?.list().catch(() => null)) ?? []);
    const entry = stored.find(({ id }) => id === readNote("sessionStorage", OPEN_BOOK)) ?? stored[0];
    const whole = entry && (await store?.load(entry).catch(() => null));
    const shelf = new Shelf(store, stored, whole ? OpenBook.of(whole) : new OpenBook(first, true));
    shelf.current.hasOwnChanges = shelf.current.id === readNote("sessionStorage", CHANGED_BOOK);
    if (whole) shelf.noteOpenBook();
    else void shelf.save(shelf.current);
    return shelf;
  }

  get isBlocked(): boolean {
    return this.store === null;
  }

  /** Returns whether closing the tab would lose something that the visitor made. */
  get hasUnsavedBooks(): boolean {
    return [...this.opened].some((book) => book.isUnsaved && !book.isUntouched);
  }

  /** Lists the books, with the last changed first. */
  get entries(): Entry[] {
    const held = [...this.opened].filter(
      (book) => book === this.current || (book.isUnsaved && !book.isUntouched),
    );
    const others = this.stored.filter(
      ({ version, isUntouched }) => !isUntouched && !held.some((book) => book.ownVersions.has(version)),
    );
    return newestFirst([...held.map((book) => book.whole), ...others]);
  }

  /** Returns the entry's book, or null if another tab has deleted it. */
  async bookOf(entry: Entry): Promise<OpenBook | null> {
    const opened = [...this.opened].find((book) => book.ownVersions.has(entry.version));
    if (opened) return opened;
    const whole = await this.store?.load(entry).catch(() => null);
    if (!whole) return this.refresh().then(() => null);
    const book = OpenBook.of(whole);
    this.opened.add(book);
    return book;
  }

  /** Puts a new book on the shelf, without opening it. */
  add(work: Work, facts: Facts = {}): OpenBook {
    const book = Object.assign(new OpenBook(work), facts);
    this.opened.add(book);
    void this.save(book);
    return book;
  }

  /** Puts a copy of a book on the shelf, as it is now or as it was with an earlier work. */
  copy({ work, puzzles, isProofed }: OpenBook, name: string, copied = work): void {
    const renamed = { ...copied, name };
    inheritRecord(renamed, copied);
    this.add(renamed, { puzzles, isProofed });
  }

  /** Opens a book. A book that was only looked at leaves the shelf, so that browsing the purposes does not fill it. */
  turnTo(book: OpenBook): void {
    const left = this.current;
    if (book === left) return;
    this.current = book;
    left.hasOwnChanges = left.isUnsaved;
    if (left.isUntouched) void this.store?.remove(left.ownVersions).catch(() => {});
    this.noteOpenBook();
    if (book.isUntouched) void this.save(book);
    else void this.refresh();
  }

  /** Gives a book a new history, and saves it. */
  update(book: OpenBook, history: History, isUntouched = false): void {
    Object.assign(book, { history, isUntouched, changed: Date.now() });
    book.hasOwnChanges ||= book === this.current && !isUntouched;
    void this.save(book);
  }

  /** Notes that the visitor has put the open book's puzzles to use, so that it stays even if it is unchanged. */
  keep(): void {
    const { current: book } = this;
    book.isProofed = true;
    if (book.isUntouched) this.update(book, book.history);
    else void this.refresh();
  }

  /** Deletes a book, which must not be the open one. */
  async remove(book: OpenBook): Promise<void> {
    book.isDeleted = true;
    this.opened.delete(book);
    await this.store?.remove(book.ownVersions).catch(() => {});
    this.otherTabs.postMessage(null);
    await this.refresh();
    // There may now be room for the books that did not fit.
    for (const other of this.opened) if (other.isUnsaved && !other.isUntouched) await this.save(other);
  }

  /** Stores the open book's latest record, and learns what other tabs have done. */
  async refresh(): Promise<void> {
    const { current: book, store, saves } = this;
    const { version } = book;
    const stored = await store?.tidy(book.whole).catch(() => {
      book.isUnsaved = true;
      return store.list().catch(() => undefined);
    });
    const wasStored = this.stored.some((entry) => entry.version === version);
    this.stored = stored ?? this.stored;
    // A save that began meanwhile makes the list outdated, and is followed by its own refresh.
    const isUpToDate = stored && book === this.current && saves === this.saves;
    this.onChange(isUpToDate ? await this.settleWithOtherTabs(book, wasStored) : undefined);
  }

  private async settleWithOtherTabs(book: OpenBook, wasStored: boolean): Promise<News | undefined> {
    const { version } = book;
    const isStored = this.stored.some((entry) => entry.version === version);
    const theirs = this.stored.find((entry) => entry.id === book.id && !book.ownVersions.has(entry.version));
    if (!theirs) return wasStored && !isStored && !book.isUntouched ? "deleted" : undefined;
    if (book.hasOwnChanges || isStored) {
      // Both tabs have worked on the book, so this tab's version becomes a book of its own.
      book.id = freshId();
      void this.save(book);
      return "parted";
    }
    const followed = await this.bookOf(theirs);
    if (!followed || book !== this.current || version !== book.version) return undefined;
    book.isDeleted = true;
    this.opened.delete(book);
    this.current = followed;
    return "followed";
  }

  private async save(book: OpenBook): Promise<void> {
    this.saves++;
    book.beginVersion();
    this.noteOpenBook();
    const replaced = [...book.replaced];
    book.isUnsaved = !(await this.store?.save(book.whole, replaced).then(
      () => true,
      () => false,
    ));
    if (!book.isUnsaved) for (const version of replaced) book.replaced.delete(version);
    this.otherTabs.postMessage(null);
    await this.refresh();
  }

  private noteOpenBook(): void {
    const { id, hasOwnChanges } = this.current;
    writeNote("sessionStorage", OPEN_BOOK, id);
    writeNote("sessionStorage", CHANGED_BOOK, hasOwnChanges ? id : "");
  }
}
