// Reads facts out of the engine's diagnostics, by the codes and arguments of src/base/messages.

import type { Diagnostic, Message } from "./protocol";

const MISSING_FILE_CODES = ["machine.file-not-given", "own-file.missing-picture"];
const SECTION_CODES = ["place.section", "place.titled-section"];
const TOO_MANY_CLUE_VALUES = "value.plan-has-too-many-values";
const LOST_PUZZLES_CODES = ["record.replaced", "record.dropped"];
const ENCODING_READING = "encoding.reading";

/** Returns the file that the settings name but that the visitor has not opened. */
export function missingFile({ message }: Diagnostic): string | undefined {
  return MISSING_FILE_CODES.includes(message.code) ? message.arguments.file : undefined;
}

/** Returns the number of pages of puzzles, if the error is that the clues are given for more pages. */
export function pagesForClues({ message }: Diagnostic): number | undefined {
  return message.code === TOO_MANY_CLUE_VALUES ? Number(message.arguments.pages) : undefined;
}

/** Returns whether the warning says how many puzzles a change has replaced or removed. */
export function tellsOfLostPuzzles({ message }: Diagnostic): boolean {
  return LOST_PUZZLES_CODES.includes(message.code);
}

/** Returns the number of the section that the diagnostic names, counted from 1. */
export function sectionNumber({ places }: Diagnostic): number | undefined {
  const place = places.find(({ code }) => SECTION_CODES.includes(code));
  return place && Number(place.arguments.number);
}

export function fileAndLine({
  code,
  arguments: { file, line },
}: Message): { file: string; line: number } | undefined {
  return code === "place.line" && file !== undefined ? { file, line: Number(line) } : undefined;
}

/** Returns how a line of a file reads in one encoding, if the detail says that. */
export function encodingReading({
  code,
  arguments: { encoding, reading },
}: Message): { encoding: string; text: string } | undefined {
  return code === ENCODING_READING && encoding && reading
    ? { encoding, text: reading.replace(/^"|"$/g, "") }
    : undefined;
}

/** Returns whether the place only repeats the flag, which the control beside the message already shows. */
export function isFlagPlace({ code }: Message): boolean {
  return code === "place.flag";
}
