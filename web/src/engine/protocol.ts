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

/** How far a pass at some work has come. Errands and their findings are bytes that only the engine reads. */
export type Pass<Value> =
  | { readonly kind: "finished"; readonly value: Value }
  /** `progress` is what the work will have reached once the errands are done. */
  | { readonly kind: "waiting"; readonly errands: readonly Bytes[]; readonly progress: Progress | null };

/** The functions that a worker offers. */
export interface Calls {
  start(module: WebAssembly.Module): void;
  setFile(name: string, bytes: Bytes | undefined): void;
  /** Forgets the last search. This comes before the first pass of `build` or `nextVolume`. */
  beginSearch(): void;
  addFindings(findings: readonly Bytes[]): void;
  /** Runs errands in order, up to the first one that makes the others needless. */
  runErrands(errands: readonly Bytes[]): { findings: Bytes[]; hasFailure: boolean };
  /**
   * Makes a pass at a book that keeps the record's puzzles. It finishes with null if it would take longer than
   * `timeLimit` milliseconds. A step with fewer than `minStep` puzzles is done in place, and gives no errands.
   */
  build(
    id: number,
    request: Request,
    record: Bytes | undefined,
    timeLimit: number,
    minStep: number,
  ): Pass<Build | null>;
  /** Lays out the first pages of the book that is waiting for errands. Returns null if they have not grown. */
  firstPages(id: number, maxPuzzles: number): Summary | null;
  /** Returns the record from which the next build makes the edited book. */
  edit(edit: Edit): Bytes | undefined;
  nextVolume(minStep: number): Pass<OpenedRecord | undefined>;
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
