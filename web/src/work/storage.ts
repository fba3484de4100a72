// Stores the work between visits. Settings go to localStorage, which writes them before a reload can happen. Files
// go to IndexedDB, which has room for them.

import type { Bytes } from "../engine/protocol";
import { PURPOSES, type Work } from "./work";

const SETTINGS = "sudokubook.work.1";
const LANGUAGE = "sudokubook.language";
const DATABASE = "sudokubook";
const FILES = "files";

type Files = Work["files"];
type Stored = Omit<Work, "files"> & { readonly hasFiles: boolean };

let storedFiles: Files | undefined;

function inStore<Value>(act: (store: IDBObjectStore) => IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error("the browser's storage is closed or full"));
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    opening.onerror = fail;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(FILES, "readwrite");
      const request = act(transaction.objectStore(FILES));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = fail;
      opening.result.close();
    };
  });
}

/** Stores the work, and returns whether that succeeded. It may fail in a private window or on a full disk. */
export async function storeWork({ files, ...settings }: Work): Promise<boolean> {
  try {
    localStorage.setItem(
      SETTINGS,
      JSON.stringify({ ...settings, hasFiles: files.size > 0 } satisfies Stored),
    );
    if (files !== storedFiles) await inStore((store) => store.put(files, FILES));
    storedFiles = files;
    return true;
  } catch {
    return false;
  }
}

function areValues(values: unknown): boolean {
  return values instanceof Object && Object.values(values).every((value) => typeof value === "string");
}

/** Returns the stored work, or null if there is none or something else has overwritten it. */
export async function storedWork(): Promise<Work | null> {
  try {
    const { purpose, flags, own, hasFiles } = JSON.parse(localStorage.getItem(SETTINGS) ?? "") as Stored;
    const layers = own === null ? [flags] : [flags, own.top, ...own.sections];
    if (!PURPOSES.includes(purpose) || !layers.every(areValues)) return null;
    // Without its files the work still opens, and the engine names each one that it needs.
    const files: unknown = hasFiles && (await inStore((store) => store.get(FILES)).catch(() => null));
    storedFiles = files instanceof Map ? (files as Files) : new Map<string, Bytes>();
    return { purpose, flags, own, files: storedFiles };
  } catch {
    return null;
  }
}

export function storeLanguage(lang: string): void {
  try {
    localStorage.setItem(LANGUAGE, lang);
  } catch {
    // The next visit will use the browser's language.
  }
}

export function storedLanguage(): string | null {
  try {
    return localStorage.getItem(LANGUAGE);
  } catch {
    return null;
  }
}
