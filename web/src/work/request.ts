// Turns the work into a request for the engine, or into a command line.

import type { Bytes, Outline, Request, Values } from "../engine/protocol";
import type { BuiltBook } from "../engine/book-builder";
import { keyNamed } from "./catalogue";
import { stemOf, withOutputNames } from "./names";
import { TEMPLATE_FILE, templateText } from "./template-text";
import { isTypedPage } from "./typed-pages";
import { commandOf, valueOf, withValue, type Work } from "./work";

/** The names of the files in which pasted text reaches the engine, by key. */
export const PASTED_FILES = { from: "sudoku.txt", names: "pupils.txt" } as const;

export function isPasted(file: string | undefined): boolean {
  return Object.values(PASTED_FILES).some((name) => name === file);
}

/** Returns the flags that the work's command takes, with its files named after the book. */
export function flagsOf(work: Work): Values {
  const taken = Object.entries(work.flags).filter(([name]) => keyNamed(name, commandOf(work)));
  return withOutputNames(Object.fromEntries(taken), work);
}

function ownTemplate(work: Work, own: Outline): Outline {
  return { ...own, top: withOutputNames(own.top, work) };
}

/** Returns the request, or null while the page waits for the visitor's own puzzles. */
export function requestOf(work: Work): Request | null {
  if (work.purpose === "own" && valueOf(work, "from") === undefined) return null;
  const command = commandOf(work);
  // The page always keeps a seed, but the visitor's own puzzles do not use one.
  const given = valueOf(work, "from") === undefined ? flagsOf(work) : withValue(flagsOf(work), "seed", null);
  const values = work.own ? { template: TEMPLATE_FILE, ...given } : given;
  const flags = Object.entries(values).flatMap(([name, value]) => {
    const each = keyNamed(name, command)?.isRepeatable ? value.split("\n") : [value];
    return each.map((one): [string, string] => [name, one.toWellFormed()]);
  });
  return { command, flags, name: `${stemOf(work)}.pdf` };
}

export function filesOf(work: Work): ReadonlyMap<string, Bytes> {
  const files = new Map(work.files);
  if (work.own) files.set(TEMPLATE_FILE, new TextEncoder().encode(templateText(ownTemplate(work, work.own))));
  if (valueOf(work, "encoding") === undefined) return files;
  // The page's own files are UTF-8 whatever the encoding of the visitor's, so they get a byte-order mark.
  for (const [name, bytes] of files) {
    if (name === TEMPLATE_FILE || isPasted(name) || isTypedPage(name))
      files.set(name, new Uint8Array([0xef, 0xbb, 0xbf, ...bytes]));
  }
  return files;
}

/**
 * Returns a template that gives the book without any flag. The visitor's own template stays as it was written, if
 * no flag overrules it.
 */
export function standaloneTemplate({ work, summary }: BuiltBook): Outline | null {
  const { seed, ...others } = work.flags;
  if (!work.own || seed === undefined || Object.keys(others).length > 0) return summary.outline;
  return ownTemplate(work, { ...work.own, top: { ...work.own.top, seed } });
}

export type Shell = "posix" | "powershell";

/** Quotes a word for a shell. A link can put any text here, and the visitor may paste it into a terminal. */
function shellWord(text: string, shell: Shell): string {
  const plain = shell === "posix" ? /^[\w.,=/-]+$/ : /^(--[a-z-]+|[a-z][\w.-]*|[1-9]\d{0,8})$/i;
  if (plain.test(text)) return text;
  // PowerShell also ends a quotation at a curly quote.
  return `'${shell === "posix" ? text.replaceAll("'", "'\\''") : text.replace(/['‘’‚‛]/g, "$&$&")}'`;
}

/**
 * Returns the command that makes the same files. If the work has its own template, the command names the file that
 * the page saves that to.
 */
export function commandLine(work: Work, shell: Shell): string {
  const command = commandOf(work);
  const flags = work.own ? [["template", `${stemOf(work)}.toml`] as const] : (requestOf(work)?.flags ?? []);
  const words = flags.flatMap(([name, value]) => {
    const isSwitch = keyNamed(name, command)?.kind === "Switch";
    if (isSwitch && value === "true") return [`--${name}`];
    return isSwitch || /^(-|$)/.test(value) ? [`--${name}=${value}`] : [`--${name}`, value];
  });
  const output = shellWord(stemOf(work) + (command === "make" ? ".pdf" : ""), shell);
  return ["sudokubook", command, ...words.map((word) => shellWord(word, shell)), "-o", output].join(" ");
}
