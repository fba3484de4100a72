// Defines a book that this tab has opened, with its history for undo.

import type { History } from "../work/history";
import { recordOf, setRecord } from "../work/records";
import type { Work } from "../work/work";
import { freshId, type WholeBook } from "./store";

export class OpenBook {
  id = freshId();
  version = freshId();
  /** Every version that this tab has read or written. Any other version with the book's id is another tab's. */
  readonly ownVersions = new Set([this.version]);
  /** The versions that may still be stored, and that the next save replaces. */
  readonly replaced = new Set<string>();
  history: History;
  changed = Date.now();
  puzzles: number | undefined;
  isProofed = false;
  /** Whether this tab has changed the book since it opened it. */
  hasOwnChanges = false;
  /** Whether the last attempt to store the book failed. */
  isUnsaved = false;
  isDeleted = false;
  /** The book that was open when this one was started. Undo goes back to it. */
  cameFrom: OpenBook | undefined;

  constructor(
    work: Work,
    public isUntouched = false,
  ) {
    this.history = { past: [], work, future: [] };
    setRecord(work, recordOf(work));
  }

  static of(whole: WholeBook): OpenBook {
    const { id, version, changed, isUntouched, isProofed = false, puzzles, settings, files, record } = whole;
    const book = new OpenBook({ ...settings, files }, isUntouched);
    setRecord(book.work, record);
    book.ownVersions.add(version);
    return Object.assign(book, { id, version, changed, isProofed, puzzles });
  }

  get work(): Work {
    return this.history.work;
  }

  get whole(): WholeBook {
    const { id, version, changed, isUntouched, isProofed, puzzles } = this;
    const { files, ...settings } = this.work;
    return {
      id,
      version,
      changed,
      isUntouched,
      isProofed,
      puzzles,
      settings,
      files,
      record: recordOf(this.work),
    };
  }

  beginVersion(): void {
    this.replaced.add(this.version);
    this.version = freshId();
    this.ownVersions.add(this.version);
  }
}
