// What passes between the page and its worker. web/engine writes the same shapes.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Command = "make" | "export";

/** Keys with their values as flags would give them. A repeatable key has a line for each value. */
export type Values = Readonly<Record<string, string>>;

/** What a template says. */
export interface Outline {
  readonly top: Values;
  readonly sections: readonly Values[];
}

export interface Request {
  readonly command: Command;
  readonly flags: readonly (readonly [string, string])[];
  /** Of the book's PDF. */
  readonly name: string;
}

export type PartName = "pages" | "answers" | "sheets" | "cover" | "pictures";

export interface Part {
  readonly name: PartName;
  readonly pages: number;
  /** A page's width over its height. */
  readonly aspect: number;
}

export interface PuzzlePage {
  readonly page: number;
  /** Among the sections of the summary's outline. */
  readonly section: number;
  readonly clues: readonly number[];
  readonly levels: readonly string[];
}

export interface Booklet {
  readonly paper: string;
  readonly sheets: number;
  readonly flipsOnLongEdge: boolean;
  readonly isForOneSidedPrinter: boolean;
  readonly bundle: number | null;
  readonly isTooThick: boolean;
}

/** In hundredths of the currency. */
export interface Costs {
  readonly currency: string;
  readonly date: string;
  readonly printing: number;
  readonly leastPrice: number;
  readonly price: number | null;
  readonly royalty: number | null;
}

export interface Shop {
  readonly name: string;
  readonly binding: string;
  readonly stock: string;
  readonly ink: string;
  readonly hasCustomTrim: boolean;
  readonly hasBleed: boolean;
  readonly spineInches: number | null;
  readonly canBind: boolean;
  readonly isReady: boolean;
  readonly unchecked: readonly ("trim" | "page-count" | "spine")[];
  readonly costs: Costs | null;
}

export interface Printing {
  readonly paper: string;
  readonly isOneSided: boolean;
  readonly booklet: Booklet | null;
  readonly shop: Shop | null;
}

export interface Summary {
  readonly puzzles: number;
  readonly parts: readonly [Part, ...Part[]];
  /** A book's files, in the order in which they are made. */
  readonly files: readonly string[];
  readonly puzzlePages: readonly PuzzlePage[];
  /** Pictures have neither of these two. */
  readonly printing: Printing | null;
  /** A template that gives the book with no flag beside it. */
  readonly outline: Outline | null;
  readonly warnings: readonly string[];
}

export interface ListRow {
  /** What `skip-rows` calls it. */
  readonly id: string;
  /** A text for each column, or a single one if the row is a note. */
  readonly cells: readonly string[];
  readonly isNote: boolean;
  readonly name: string | null;
  readonly isSkipped: boolean;
}

export interface ListGroup {
  readonly name: string | null;
  readonly people: number;
  /** Among the template's sections. It is null if none is for this group. */
  readonly section: number | null;
}

/** What was read from a list of names. Columns are counted from 1. */
export interface NameList {
  readonly columns: readonly { readonly number: number; readonly heading: string }[];
  readonly nameColumns: readonly number[];
  readonly groupColumn: number | null;
  readonly rows: readonly ListRow[];
  readonly groups: readonly ListGroup[];
  readonly hiddenRows: number;
  readonly otherSheets: readonly string[];
}

/** Keys with their new values, or with null if they are to be left out. */
export type Fix = readonly (readonly [string, string | null])[];

export interface Refusal {
  readonly key: string | null;
  readonly place: string | null;
  readonly reason: string;
  readonly details: readonly string[];
  readonly fixes: readonly Fix[];
  readonly hint: string | null;
}

export interface Progress {
  readonly task: string;
  readonly done: number;
  readonly total: number;
}

export interface OutputFile {
  readonly name: string;
  readonly bytes: Bytes;
}

export interface Drawing {
  /** The `id` of the build that it is a page of. */
  readonly book: number;
  readonly part: PartName;
  readonly page: number;
  /** Along a thumbnail's longer side. Without them it is SVG. */
  readonly pixels?: number;
}

/** What a worker can be asked. */
export interface Calls {
  start(module: WebAssembly.Module): void;
  handOver(name: string, bytes: Bytes | undefined): void;
  /** Gives null if the search would take longer than so many milliseconds. */
  build(id: number, request: Request, patience: number): Summary | null;
  /** Gives null if another book has taken that one's place. */
  draw(drawing: Drawing): Blob | null;
  output(index: number): OutputFile | undefined;
  zip(): Bytes;
  record(): Bytes | undefined;
  readTemplate(name: string, bytes: Bytes): Outline;
  isRecord(bytes: Bytes): boolean;
  isList(bytes: Bytes): boolean;
  readList(request: Request): NameList;
}

export interface Call {
  readonly name: keyof Calls;
  readonly args: unknown[];
}

export type Outcome<Value> =
  | { readonly kind: "done"; readonly value: Value }
  | { readonly kind: "refused"; readonly refusal: Refusal }
  /** The worker is of no more use. */
  | { readonly kind: "crashed"; readonly cause: string }
  /** The page ended the worker. */
  | { readonly kind: "ended" };

export type Reply = Outcome<unknown> | { readonly kind: "progress"; readonly progress: Progress };
