// The files behind a visitor's own pages. A page of Markdown, or a record, names its pictures itself.

import type { Bytes } from "../engine/protocol";
import type { Work } from "./work";

/** The engine's limit for Markdown. A record names its pictures within as much. */
const MOST_TEXT_BYTES = 4 * 2 ** 20;
const PICTURE_ENDING = /\.(png|jpe?g|svg)$/i;
const PAGE_ENDING = /\.(md|markdown|txt|json)$/i;

export function isPicture(name: string): boolean {
  return PICTURE_ENDING.test(name);
}

export function isMarkdown(name: string): boolean {
  return /\.(md|markdown)$/i.test(name);
}

/** Whether one of these files names that picture. */
export function isShownIn(files: Iterable<readonly [string, Bytes]>, picture: string): boolean {
  if (!isPicture(picture)) return false;
  return [...files].some(([name, bytes]) => {
    if (!PAGE_ENDING.test(name)) return false;
    // Without its zeros, UTF-16 shows the name too.
    const text = new TextDecoder().decode(bytes.subarray(0, MOST_TEXT_BYTES)).replaceAll("\0", "");
    return text.includes(picture) || text.includes(encodeURI(picture.toWellFormed()));
  });
}

/** Every value of the flags, the template and its sections. */
export function allValues({ flags, own }: Work): string[] {
  return [flags, own?.top ?? {}, ...(own?.sections ?? [])].flatMap((values) => Object.values(values));
}
