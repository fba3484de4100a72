// Names a book, for the shelf and for its files.

import type { Values } from "../engine/protocol";
import { bookWord, type Words } from "../words/words";
import { type Settings, valueOf } from "./work";

const UNTITLED = "sudoku";
/** Most file systems allow 255 bytes, and a letter may take four. */
const MAX_STEM_LETTERS = 50;
/** Windows keeps these names for devices. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;
const OUTPUT_ENDINGS: Values = { cover: "-cover.pdf", record: ".json", preview: "-preview.png" };

/** Returns the words for a built-in title such as `{kids}`, in the book's language. */
export function builtInTitle(work: Settings, title: string | undefined): string | undefined {
  const name = /^\{([a-z-]+)\}$/.exec(title ?? "")?.[1];
  return name && bookWord(valueOf(work, "lang") ?? "en", `title.${name}`);
}

/** Returns the name that the visitor gave the book, or else its title and volume. */
export function nameOf(work: Settings): string | undefined {
  const [title, volume] = [valueOf(work, "title"), valueOf(work, "volume")];
  const words = builtInTitle(work, title) ?? title;
  return work.name ?? (volume ? `${words ?? "Sudoku"} ${volume}` : words || undefined);
}

export function shownName(words: Words, work: Settings): string {
  return nameOf(work) ?? words.say(`purpose.${work.purpose}`);
}

/** Returns what the names of the book's files begin with. It has only letters, digits and hyphens. */
export function stemOf(work: Settings): string {
  const name = (nameOf(work) ?? "").normalize().toLowerCase().replace(/['’]/g, "");
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...words.join("-")].slice(0, MAX_STEM_LETTERS).join("").replace(/-$/, "");
  return RESERVED.test(stem) ? `${stem}-${UNTITLED}` : stem || UNTITLED;
}

/** Returns the name of the file that a key writes. A work holds the untitled name, which only turns the file on. */
export function outputName(key: string, stem = UNTITLED): string {
  return stem + (OUTPUT_ENDINGS[key] ?? `-${key}`);
}

/** Names the files that these settings write after the book. */
export function withOutputNames(values: Values, work: Settings): Values {
  const keys = Object.keys(OUTPUT_ENDINGS).filter((key) => key in values);
  return { ...values, ...Object.fromEntries(keys.map((key) => [key, outputName(key, stemOf(work))])) };
}
