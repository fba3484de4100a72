// Finds the pictures that a page of Markdown or a record names, which no setting mentions.

import { baseName } from "../engine/paths";
import type { Bytes } from "../engine/protocol";
import { isPicture } from "./catalogue";
import type { Work } from "./work";

/**
 * Only this much of a file is searched. It is the engine's limit for Markdown, and a record names its pictures
 * within it too.
 */
const MAX_TEXT_BYTES = 4 * 2 ** 20;

/** Returns whether one of these files names the picture. */
export function isReferencedIn(files: Iterable<readonly [string, Bytes]>, path: string): boolean {
  const picture = baseName(path);
  if (!isPicture(picture)) return false;
  return [...files].some(([name, bytes]) => {
    if (isPicture(name)) return false;
    // Removing the zero bytes makes the name readable in UTF-16 too.
    const text = new TextDecoder().decode(bytes.subarray(0, MAX_TEXT_BYTES)).replaceAll("\0", "");
    return text.includes(picture) || text.includes(encodeURI(picture.toWellFormed()));
  });
}

/** Returns every value of the flags, the template and its sections. */
export function allValues({ flags, own }: Work): string[] {
  return [flags, own?.top ?? {}, ...(own?.sections ?? [])].flatMap((values) => Object.values(values));
}
