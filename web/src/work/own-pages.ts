// The files behind a visitor's own pages. A page of Markdown, or a record, names its pictures itself.

import type { Bytes } from "../engine/protocol";
import { isPicture } from "./catalogue";
import type { Work } from "./work";

/** The engine's limit for Markdown. A record names its pictures within as much. */
const MOST_TEXT_BYTES = 4 * 2 ** 20;

/** Whether one of these files names that picture. */
export function isShownIn(files: Iterable<readonly [string, Bytes]>, picture: string): boolean {
  if (!isPicture(picture)) return false;
  return [...files].some(([name, bytes]) => {
    if (isPicture(name)) return false;
    // Without its zeros, UTF-16 shows the name too.
    const text = new TextDecoder().decode(bytes.subarray(0, MOST_TEXT_BYTES)).replaceAll("\0", "");
    return text.includes(picture) || text.includes(encodeURI(picture.toWellFormed()));
  });
}

/** Every value of the flags, the template and its sections. */
export function allValues({ flags, own }: Work): string[] {
  return [flags, own?.top ?? {}, ...(own?.sections ?? [])].flatMap((values) => Object.values(values));
}
