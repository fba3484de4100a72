// Defines a book that this tab has opened, with its history for undo.

import type { History } from "../work/history";
import { recordOf, setRecord, withRecord } from "../work/records";
import type { Settings, Work } from "../work/work";
import { type Contents, freshId, type WholeBook } from "./store";

type Parts = Contents & { readonly settings: Settings };

function partsOf(work: Work): Parts {
  const { files, ...settings } = work;
  return { settings, files, record: recordOf(work) };
}

function workOf({ settings, files, record }: Parts): Work {
  return withRecord({ ...settings, files }, record);
}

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
  /**
   * The work that was last built, or else the one that the book was opened with. It is stored with the book, since a
   * reload may come between a change and the build that shows what the change has cost.
   */
  proof: Work;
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
    this.proof = work;
    setRecord(work, recordOf(work));
  }

  static of(whole: WholeBook): OpenBook {
    const { id, version, changed, isUntouched, isProofed = false, puzzles } = whole;
    const book = new OpenBook(workOf(whole), isUntouched);
    book.ownVersions.add(version);
    if (whole.proof) book.proof = workOf(whole.proof);
    return Object.assign(book, { id, version, changed, isProofed, puzzles });
  }

  get work(): Work {
    return this.history.work;
  }

  get whole(): WholeBook {
    const { id, version, changed, isUntouched, isProofed, puzzles } = this;
    const proof = isProofed && this.proof !== this.work ? partsOf(this.proof) : undefined;
    return { id, version, changed, isUntouched, isProofed, puzzles, ...partsOf(this.work), proof };
  }

  beginVersion(): void {
    this.replaced.add(this.version);
    this.version = freshId();
    this.ownVersions.add(this.version);
  }
}
