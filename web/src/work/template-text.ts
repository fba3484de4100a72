// Writes a template as TOML.

import type { Outline, Values } from "../engine/protocol";
import { keyNamed } from "./catalogue";

/** The file name of the visitor's own template, in the engine and on the command line. */
export const TEMPLATE_FILE = "sudoku.toml";
const SECTION_HEAD = "[[section]]";

/** Quotes a string. JSON's escapes are valid in TOML, but TOML also needs one for DEL. */
function quoted(text: string): string {
  return JSON.stringify(text.toWellFormed()).replaceAll("\x7f", "\\u007f");
}

function linesOf(values: Values): string[] {
  return Object.entries(values).map(([name, value]) => {
    const key = keyNamed(name);
    if (key?.isRepeatable) return `${name} = [${value.split("\n").map(quoted).join(", ")}]`;
    // A long number is quoted, since the largest seeds do not fit TOML's integers.
    const isBare =
      key?.kind !== "Text" && key?.kind !== "Wording" && /^(true|false|[1-9]\d{0,14})$/.test(value);
    return `${name} = ${isBare ? value : quoted(value)}`;
  });
}

export function templateText({ top, sections }: Outline): string {
  const lines = [...linesOf(top), ...sections.flatMap((section) => ["", SECTION_HEAD, ...linesOf(section)])];
  return lines.join("\n") + "\n";
}

/** Returns the index of the section that a line of the template's text lies in. Lines are counted from 1. */
export function sectionAt(outline: Outline, line: number): number | null {
  const above = templateText(outline).split("\n").slice(0, line);
  const heads = above.filter((text) => text === SECTION_HEAD).length;
  return heads > 0 ? heads - 1 : null;
}
