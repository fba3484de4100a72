// Remembers each work's record, which holds its puzzles. The engine keeps every puzzle of the record whose request
// still holds. A work starts with the record of the work that it was made from, and gets its own once it is built. So
// undo brings back the puzzles with the settings.

import type { Bytes } from "../engine/protocol";
import type { Work } from "./work";

const records = new WeakMap<Work, Bytes | Work | undefined>();

export function recordOf(work: Work): Bytes | undefined {
  let found = records.get(work);
  while (found && !(found instanceof Uint8Array)) found = records.get(found);
  return found;
}

export function setRecord(work: Work, record: Bytes | undefined): void {
  records.set(work, record);
}

/** Gives a new work its record, and returns it. */
export function withRecord(work: Work, record: Bytes | undefined): Work {
  setRecord(work, record);
  return work;
}

/** Lets a new work start from an earlier one's record, even if that is still being made. */
export function inheritRecord(work: Work, earlier: Work): void {
  if (!records.has(work)) records.set(work, earlier);
}
