// Saves the engine's files to the visitor's downloads.

import type { Bytes } from "../engine/protocol";
import type { BuiltBook } from "../engine/book-builder";
import { outputName, stemOf } from "../work/names";
import { standaloneTemplate } from "../work/request";
import { templateText } from "../work/template-text";
import type { Phrase } from "../words/words";
import { callOnBook, currentBook } from "./current-book";
import type { Session } from "./session";

/** A file's URL stays valid this long, since a browser may ask where to save before it reads the file. */
const MILLISECONDS_TO_KEEP = 600_000;
const TYPES = new Map([
  ["pdf", "application/pdf"],
  ["zip", "application/zip"],
  ["png", "image/png"],
  ["json", "application/json"],
]);

function save(session: Session, name: string, contents: Bytes | string): void {
  const type = TYPES.get(name.split(".").at(-1) ?? "") ?? "application/octet-stream";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MILLISECONDS_TO_KEEP);
  session.shelf.keep();
  session.saved = name;
  session.set({ remark: null });
}

/**
 * Waits for a file, and tells the visitor meanwhile that it will follow. If the next volume is being made, the file is
 * that volume's.
 */
async function awaited<File>(session: Session, file: () => Promise<File>): Promise<File | undefined> {
  session.set({ awaitedFiles: session.awaitedFiles + 1 });
  try {
    if (session.nextVolume && !(await session.nextVolume)) return undefined;
    return await file();
  } finally {
    session.set({ awaitedFiles: session.awaitedFiles - 1 });
  }
}

export async function downloadFile(session: Session, index: number): Promise<void> {
  const file = await awaited(session, () => callOnBook(session, "output", index));
  if (file) save(session, file.name, file.bytes);
}

export async function downloadZip(session: Session): Promise<void> {
  const zip = await awaited(session, () => callOnBook(session, "zip"));
  if (zip) save(session, `${stemOf(session.work)}.zip`, zip);
}

export async function downloadRecord(session: Session): Promise<void> {
  const file = await awaited(session, () => callOnBook(session, "record"));
  if (file) save(session, file.name, file.bytes);
}

export async function downloadTemplate(session: Session): Promise<void> {
  const built = await awaited(session, () => currentBook(session));
  const template = built && standaloneTemplate(built);
  if (template) save(session, `${stemOf(session.work)}.toml`, templateText(template));
}

export function downloadText(session: Session, name: string, text: string): void {
  save(session, name, text);
}

/** Returns the phrase that says what one of a book's files is. */
export function roleOf({ work }: BuiltBook, file: string): Phrase {
  for (const key of ["cover", "record", "preview"] as const) {
    if (outputName(key, stemOf(work)) === file) return `file.${key}`;
  }
  const ending = (["answers", "fronts", "backs"] as const).find(
    (it) => file !== `${stemOf(work)}.pdf` && file.endsWith(`-${it}.pdf`),
  );
  return ending ? `file.${ending}` : "file.book";
}
