// Opens the visitor's files, into the open book or as another.

import {
  identifyAll,
  nothingOpened,
  type Opened,
  type Question,
  withAllOpened,
  withFileAs,
} from "../work/opening";
import type { IdentifiedFile } from "../work/own-files";
import { setRecord } from "../work/records";
import { withFile } from "../work/work";
import type { Remark, Session } from "./session";

function apply(session: Session, { work, isAnother, record, others }: Opened, remark?: Remark): void {
  for (const other of others) session.shelf.add(other);
  if (isAnother) {
    setRecord(work, record);
    session.start(work, { isProofed: record !== undefined });
  } else if (work !== session.work) session.change(work, { remark });
}

export async function openIdentified(session: Session, files: readonly IdentifiedFile[]): Promise<void> {
  const { work } = session;
  const outcome = await withAllOpened(work, files, session.locale, session.builder);
  if ("kind" in outcome) return session.set({ notice: outcome });
  // The visitor may have changed the book while the engine read the files.
  if (!outcome.isAnother && work !== session.work) return openIdentified(session, files);
  const names = files.map(({ name }) => name).join(", ");
  // New puzzles or names may replace puzzles, and the engine's count of those matters more.
  const isSettled =
    outcome.questions.length === 0 && !files.some(({ type }) => ["Puzzles", "NameList"].includes(type));
  apply(session, outcome, isSettled ? { phrase: "open.used", fields: { names }, offer: "undo" } : undefined);
  session.set({ questions: outcome.questions, notice: null });
}

export async function openFiles(session: Session, files: readonly File[]): Promise<void> {
  session.lastOpened = files;
  const read = await identifyAll(files, session.builder);
  if ("kind" in read) session.set({ notice: read });
  else await openIdentified(session, read);
}

/** Puts a file where the visitor says that it belongs. */
export function answer(session: Session, { file, pictures }: Question, key: string): void {
  const work = pictures.reduce((held, { name, bytes }) => withFile(held, name, bytes), session.work);
  apply(session, withFileAs(nothingOpened(work), key, file, session.locale));
}
