// Stores the shelf's books in IndexedDB, which all of the browser's tabs share.
//
// Each save writes a new version under a key of its own, and deletes only the versions that it was made from. So a
// tab can never overwrite what another has saved. A save also needs no read first, which lets it finish while the
// page is being closed. Files are stored apart from the settings, so that typing a title does not copy a photograph.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { Bytes } from "../engine/protocol";
import type { Settings, Work } from "../work/work";

const DATABASE = "sudokubook.shelf";

/** What the shelf lists of a book. */
export interface Entry {
  /** The id that all versions of the book share. */
  readonly id: string;
  readonly version: string;
  /** The time of the last change, in milliseconds since 1970. */
  readonly changed: number;
  /** Whether the book is only a purpose's starting point, which the visitor has neither changed nor downloaded. */
  readonly isUntouched: boolean;
  /** Whether the visitor has downloaded or edited the book's present puzzles, or opened them from a record. */
  readonly isProofed?: boolean;
  readonly settings: Settings;
  /** The number of puzzles, once the book has been built. */
  readonly puzzles?: number;
}

/** What a work holds besides its settings. */
export interface Contents {
  readonly files: Work["files"];
  readonly record: Bytes | undefined;
}

export interface WholeBook extends Entry, Contents {
  /** The book as it was last built, while a change that may cost it puzzles has yet to be. */
  readonly proof?: Contents & { readonly settings: Settings };
}

/** Contents as they are stored, with the key of each file in place of its bytes. */
interface Keys {
  readonly files: readonly (readonly [name: string, key: string])[];
  readonly record: string | undefined;
}

interface Row extends Entry, Keys {
  readonly proof?: Keys & { readonly settings: Settings };
}

interface Schema extends DBSchema {
  books: { key: string; value: Row };
  files: { key: string; value: Bytes };
}

/** `crypto.randomUUID` is missing on a page that is served without HTTPS. */
export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function contentsOf({ files, record, proof }: Contents & Pick<WholeBook, "proof">): Bytes[] {
  return [...files.values(), ...(record ? [record] : []), ...(proof ? contentsOf(proof) : [])];
}

function fileKeysOf({ files, record, proof }: Keys & Pick<Row, "proof">): string[] {
  return [...files.map(([, key]) => key), ...(record ? [record] : []), ...(proof ? fileKeysOf(proof) : [])];
}

/** Every method rejects if the browser's storage is blocked, and those that write also if it is full. */
export class Store {
  private readonly fileKeys = new WeakMap<Bytes, string>();
  /** The keys of the files that were in the database at the last look. */
  private storedFiles = new Set<string>();

  private constructor(private readonly database: IDBPDatabase<Schema>) {}

  static async open(): Promise<Store> {
    const database = await openDB<Schema>(DATABASE, 1, {
      upgrade(empty) {
        empty.createObjectStore("books", { keyPath: "version" });
        empty.createObjectStore("files");
      },
      // A later release that upgrades the database must not have to wait for this tab.
      blocking: () => database.close(),
    });
    return new Store(database);
  }

  /** Saves a version of a book, and deletes the versions that it replaces. */
  async save(book: WholeBook, replaced: Iterable<string>): Promise<void> {
    const transaction = this.database.transaction(["books", "files"], "readwrite");
    const [books, files] = [transaction.objectStore("books"), transaction.objectStore("files")];
    const newFiles = contentsOf(book).filter((bytes) => !this.storedFiles.has(this.keyOf(bytes)));
    const requests = [
      ...newFiles.map((bytes) => files.put(bytes, this.keyOf(bytes))),
      ...[...replaced].map((version) => books.delete(version)),
      books.put(this.rowOf(book)),
    ];
    transaction.commit();
    await Promise.all([...requests, transaction.done]);
  }

  /** Reads a book. If another tab has replaced this version, it reads that tab's. */
  async load({ id, version }: Entry): Promise<WholeBook | null> {
    const transaction = this.database.transaction(["books", "files"]);
    const rows = await transaction.objectStore("books").getAll();
    const row = rows.find((row) => row.version === version) ?? rows.find((row) => row.id === id);
    if (!row) return null;
    const read = async (key: string): Promise<Bytes | undefined> => {
      const bytes = await transaction.objectStore("files").get(key);
      if (bytes) this.fileKeys.set(bytes, key);
      return bytes;
    };
    const contents = async ({ files: keys, record }: Keys): Promise<Contents> => {
      const files = new Map<string, Bytes>();
      for (const [name, key] of keys) {
        const bytes = await read(key);
        // Without a file the book still opens, and the engine asks for it.
        if (bytes) files.set(name, bytes);
      }
      return { files, record: record === undefined ? undefined : await read(record) };
    };
    const proof = row.proof && { ...row.proof, ...(await contents(row.proof)) };
    return { ...row, ...(await contents(row)), proof };
  }

  async remove(versions: Iterable<string>): Promise<void> {
    const { store, done } = this.database.transaction("books", "readwrite");
    await Promise.all([...[...versions].map((version) => store.delete(version)), done]);
  }

  async list(): Promise<Entry[]> {
    return this.database.getAll("books");
  }

  /**
   * Brings a version up to date if it is still stored, since its record arrives only after it has been built. Then
   * deletes the files that no book needs, and returns all the books.
   */
  async tidy(book: WholeBook): Promise<Entry[]> {
    const transaction = this.database.transaction(["books", "files"], "readwrite");
    const [books, files] = [transaction.objectStore("books"), transaction.objectStore("files")];
    const update = async (): Promise<Row[]> => {
      const held = new Set(await files.getAllKeys());
      if (await books.getKey(book.version)) {
        for (const bytes of contentsOf(book)) {
          if (!held.has(this.keyOf(bytes))) await files.put(bytes, this.keyOf(bytes));
        }
        await books.put(this.rowOf(book));
      }
      const rows = await books.getAll();
      const needed = new Set(rows.flatMap(fileKeysOf));
      this.storedFiles = new Set([...held].filter((key) => needed.has(key)));
      for (const key of held) if (!needed.has(key)) await files.delete(key);
      return rows;
    };
    const [rows] = await Promise.all([update(), transaction.done]);
    return rows;
  }

  private keyOf(bytes: Bytes): string {
    const key = this.fileKeys.get(bytes) ?? freshId();
    this.fileKeys.set(bytes, key);
    return key;
  }

  private keysOf({ files, record }: Contents): Keys {
    const keys = [...files].map(([name, bytes]) => [name, this.keyOf(bytes)] as const);
    return { files: keys, record: record && this.keyOf(record) };
  }

  private rowOf({ proof, ...book }: WholeBook): Row {
    return { ...book, ...this.keysOf(book), proof: proof && { ...proof, ...this.keysOf(proof) } };
  }
}
