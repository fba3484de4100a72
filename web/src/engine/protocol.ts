// The messages between the page and its workers. The engine's own types are generated from
// web/engine/src/protocol.rs.

import type {
  Diagnostic,
  Edit,
  FileKind,
  NameList,
  Outline,
  PartName,
  PrintingStep,
  RecordSettings,
  Request,
  Summary,
} from "../../dist/engine/protocol";

export type * from "../../dist/engine/protocol";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Keys with their values as flags would give them. A repeatable key has a line for each value. */
export type Values = Outline["top"];

export type Fix = Diagnostic["fixes"][number];

export interface Progress {
  readonly task: string;
  readonly done: number;
  readonly total: number;
}

export interface OutputFile {
  readonly name: string;
  readonly bytes: Bytes;
}

export interface Build {
  readonly summary: Summary;
  readonly record: Bytes | undefined;
}

/** A record as a book like any other: these settings, files and record give its puzzles. */
export interface OpenedRecord extends RecordSettings {
  readonly files: ReadonlyMap<string, Bytes>;
  readonly record: Bytes;
}

export interface Drawing {
  /** The id of the build that the page belongs to. */
  readonly book: number;
  readonly part: PartName;
  readonly page: number;
  /** The length of a thumbnail's longer side. Without it, the page is drawn as SVG. */
  readonly pixels?: number;
  /** A design in which to draw the front cover alone, as a thumbnail in SVG. */
  readonly design?: string;
}

/** The functions that a worker offers. */
export interface Calls {
  start(module: WebAssembly.Module): void;
  setFile(name: string, bytes: Bytes | undefined): void;
  /**
   * Builds a book that keeps the record's puzzles. Returns null if the search would take longer than `timeLimit`
   * milliseconds.
   */
  build(id: number, request: Request, record: Bytes | undefined, timeLimit: number): Build | null;
  /** Returns the record from which the next build makes the edited book. */
  edit(edit: Edit): Bytes | undefined;
  nextVolume(): OpenedRecord | undefined;
  openRecord(name: string, files: ReadonlyMap<string, Bytes>): OpenedRecord;
  /** Returns null if the worker no longer has that book. */
  draw(drawing: Drawing): Blob | null;
  /** Returns null if the worker no longer has the book with that id. */
  printingSteps(book: number): PrintingStep[] | null;
  output(index: number): OutputFile | undefined;
  zip(): Bytes;
  /** Returns the record to save, which is a zip if the book has pictures or fonts. */
  record(): OutputFile | undefined;
  readTemplate(name: string, bytes: Bytes): Outline;
  fileKind(name: string, bytes: Bytes): FileKind;
  readList(request: Request): NameList;
}

export interface Call {
  readonly name: keyof Calls;
  readonly args: unknown[];
}

export type Outcome<Value> =
  | { readonly kind: "done"; readonly value: Value }
  | { readonly kind: "refused"; readonly diagnostic: Diagnostic }
  /** The worker has crashed, and cannot be used again. */
  | { readonly kind: "crashed"; readonly cause: string }
  /** The page ended the worker. */
  | { readonly kind: "ended" };

export type Reply = Outcome<unknown> | { readonly kind: "progress"; readonly progress: Progress };
