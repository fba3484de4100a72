// The library's table of keys and its built-in templates, as they were when the page was built.

import type { Command, Outline, Values } from "../engine/protocol";

export type ValueKind =
  | "Switch"
  | "Choice"
  | "Choices"
  | "Number"
  | "Length"
  | "Date"
  | "Text"
  | "LongText"
  | "Wording"
  | "Notation"
  | "NameOrFile"
  | "NameOrFolder"
  | "InputFile"
  | "OutputFile";

export interface Key {
  readonly name: string;
  readonly group: string;
  /** In English, and for the command line. */
  readonly help: string;
  /** What holds without it: a value, or words. */
  readonly usual: string | null;
  readonly kind: ValueKind;
  readonly choices: readonly string[];
  readonly isRepeatable: boolean;
  readonly isForSections: boolean;
}

declare const CATALOGUE: {
  readonly keys: Record<Command, readonly Key[]>;
  readonly templates: readonly { readonly name: string; readonly outline: Outline }[];
};

/** By key, and then by name. */
declare const BUILT_IN_FILES: Readonly<Record<string, Values | undefined>>;

/** Each built-in pattern's name and rows, with an empty line between two. */
declare const PATTERNS: string;

const { keys, templates } = CATALOGUE;

export const TEMPLATE_NAMES = templates.map((template) => template.name);

export function keysOf(command: Command): readonly Key[] {
  // The engine has one thread here.
  return keys[command].filter((key) => key.name !== "threads");
}

export function keyNamed(name: string, command: Command = "make"): Key | undefined {
  return keysOf(command).find((key) => key.name === name);
}

export function builtInTemplate(name: string | undefined): Outline | undefined {
  return templates.find((template) => template.name === name)?.outline;
}

export function builtInFile(key: string, name: string): string | undefined {
  const files = BUILT_IN_FILES[key] ?? {};
  return Object.hasOwn(files, name) ? files[name] : undefined;
}

export function patternRows(name: string): readonly string[] {
  const patterns = PATTERNS.split("\n\n").map((text) => text.split("\n"));
  return patterns.find(([own]) => own === name)?.slice(1) ?? [];
}

/** Whether this value of the key is a file to read. */
export function namesAFile(key: Key | undefined, value: string): boolean {
  if (key?.kind === "NameOrFolder") return !key.choices.includes(value);
  return key?.kind === "InputFile" || (key?.kind === "NameOrFile" && /[./\\]/.test(value));
}

/** Whether a section takes it from the book. A title is a section's own, or the book's own. */
export function isInherited(key: Key | undefined): boolean {
  return key !== undefined && key.isForSections && key.kind !== "Text";
}

/** A template may say a switch in any of these ways. */
export function isOn(value: string | null | undefined): boolean {
  return /^(true|yes|on|1)$/i.test(value?.trim() ?? "");
}
