// Saves the engine's files to the visitor's downloads.

import type { Bytes } from "../engine/protocol";
import type { BuiltBook } from "../engine/book-builder";
import { outputName } from "../work/link";
import { standaloneTemplate } from "../work/request";
import { TEMPLATE_FILE, templateText } from "../work/template-text";
import { valueOf } from "../work/work";
import type { Phrase } from "../words/words";
import { showProblem } from "./focus";
import type { Session } from "./session";

const ZIP_FILE = "sudoku.zip";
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
  session.saved = name;
  session.onChange();
}

/** Waits for the book that the current settings give, never an earlier one. If there is none, it shows the error. */
async function currentBook(session: Session): Promise<BuiltBook | null> {
  const built = await session.builder.finished();
  if (!built) showProblem();
  return built;
}

export async function downloadFile(session: Session, index: number): Promise<void> {
  const file = (await currentBook(session)) && (await session.builder.callWithProgress("output", index));
  if (file) save(session, file.name, file.bytes);
}

export async function downloadZip(session: Session): Promise<void> {
  const zip = (await currentBook(session)) && (await session.builder.callWithProgress("zip"));
  if (zip) save(session, ZIP_FILE, zip);
}

export async function downloadRecord(session: Session): Promise<void> {
  const record = (await currentBook(session)) && (await session.builder.callWithProgress("record"));
  if (record) save(session, outputName("record"), record);
}

export async function downloadTemplate(session: Session): Promise<void> {
  const built = await currentBook(session);
  const template = built && standaloneTemplate(built);
  if (template) save(session, TEMPLATE_FILE, templateText(template));
}

export function downloadText(session: Session, name: string, text: string): void {
  save(session, name, text);
}

/** Returns the phrase that says what one of a book's files is. */
export function roleOf({ work }: BuiltBook, file: string): Phrase {
  for (const key of ["cover", "record", "preview"] as const) {
    if (valueOf(work, key) === file) return `file.${key}`;
  }
  const ending = (["answers", "fronts", "backs"] as const).find((it) => file.endsWith(`-${it}.pdf`));
  return ending ? `file.${ending}` : "file.book";
}
