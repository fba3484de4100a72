// Puts on the shelf the one book that release 1.1.0's page stored. That page kept its settings in localStorage and its
// files in a database of its own. Both are left as they are, since the visitor may still use that page.

import { openDB } from "idb";

import type { Bytes } from "../engine/protocol";
import { PURPOSES, type Settings, type Work } from "../work/work";
import { readNote, writeNote } from "./notes";
import { freshId, type Store } from "./store";

const SETTINGS = "sudokubook.work.1";
/** This note holds the settings that were last shelved, so that a deleted book does not come back. */
const SHELVED = "sudokubook.work.1.shelved";
const DATABASE = "sudokubook";
const FILES = "files";

function areValues(values: unknown): boolean {
  return values instanceof Object && Object.values(values).every((value) => typeof value === "string");
}

async function storedFiles(): Promise<Work["files"]> {
  const database = await openDB(DATABASE, 1, { upgrade: (empty) => void empty.createObjectStore(FILES) });
  const files: unknown = await database.get(FILES, FILES);
  database.close();
  return files instanceof Map ? (files as Work["files"]) : new Map<string, Bytes>();
}

export async function shelveWorkOfRelease1(store: Store): Promise<void> {
  const text = readNote("localStorage", SETTINGS);
  if (text === null || text === readNote("localStorage", SHELVED)) return;
  try {
    const { purpose, flags, own, hasFiles } = JSON.parse(text) as Settings & { hasFiles: boolean };
    const layers = own === null ? [flags] : [flags, own.top, ...own.sections];
    if (!PURPOSES.includes(purpose) || !layers.every(areValues)) return;
    const files = hasFiles ? await storedFiles() : new Map<string, Bytes>();
    // The settings serve as the version, so that two tabs that start together shelve one book.
    const entry = { id: freshId(), version: text, changed: Date.now(), isUntouched: false };
    await store.save({ ...entry, settings: { purpose, flags, own }, files, record: undefined }, []);
    writeNote("localStorage", SHELVED, text);
  } catch {
    // Something else has overwritten the settings, or the storage is full and the next visit will try again.
  }
}
