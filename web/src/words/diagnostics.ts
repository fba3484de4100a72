// Turns the engine's worded messages into text, with each setting and value called by its label on the page.

import { encodingReading, fileAndLine, isFlagPlace } from "../engine/diagnostics";
import type { Diagnostic, Fix, Message, Piece } from "../engine/protocol";
import { isOn, keyNamed } from "../work/catalogue";
import { isPasted, PASTED_FILES } from "../work/request";
import { TEMPLATE_FILE } from "../work/template-text";
import { isTypedPage, TYPED_FILES } from "../work/typed-pages";
import type { Purpose } from "../work/work";
import { keyLabel, valueLabel } from "./labels";
import { capitalised, type Words } from "./words";

/** Matches the file names that the page gives to pasted text, which the visitor has never seen. */
const PASTED_FILE = new RegExp(
  `(?<![\\w./-])(${Object.values({ ...PASTED_FILES, ...TYPED_FILES })
    .join("|")
    .replaceAll(".", "\\.")})\\b`,
  "g",
);

/** The language and the purpose, which together decide what a control is called. */
interface Labelling {
  readonly words: Words;
  readonly work: { readonly purpose: Purpose };
}

function pieceText({ words, work }: Labelling, piece: Piece): string {
  if (piece.kind === "text") return piece.text.replace(PASTED_FILE, () => words.say("problem.pasted"));
  if (piece.kind === "value") return valueLabel(words, piece.key, piece.value);
  const setting = keyLabel(words, piece.key, work.purpose);
  if (piece.value === null) return words.say("problem.setting", { setting });
  return words.say("problem.settingWithValue", { setting, value: valueLabel(words, piece.key, piece.value) });
}

function messageText(labelling: Labelling, { wordings }: Message): string {
  const pieces = wordings[labelling.words.lang] ?? wordings.en ?? [];
  const text = pieces.map((piece) => pieceText(labelling, piece)).join("");
  const startsWithFileName = /^\S*[./]\w/.test(text);
  return startsWithFileName ? text : capitalised(text);
}

/** Words a message with a capital letter and a full stop, which the command line's messages lack. */
export function sentence(labelling: Labelling, message: Message): string {
  const text = messageText(labelling, message);
  return /[.?!:]$/.test(text) ? text : `${text}.`;
}

/** Words the places. A flag and a line of the template that the page wrote mean nothing to a visitor. */
export function placeText(labelling: Labelling, { places }: Diagnostic): string {
  const texts = places.flatMap((place) => {
    const { file, line = 0 } = fileAndLine(place) ?? {};
    if (isFlagPlace(place) || file === TEMPLATE_FILE) return [];
    if (isTypedPage(file)) return [];
    if (isPasted(file)) return labelling.words.say("problem.line", { line: String(line) });
    return messageText(labelling, place);
  });
  return texts.join(": ");
}

/** Words the cause and its details. The hint follows only if no fix is offered as a button. */
export function diagnosticLines(
  labelling: Labelling,
  { message, details, fixes, hint }: Diagnostic,
): string[] {
  const shownDetails = details.filter((detail) => !encodingReading(detail));
  const advice = hint && fixes.length === 0 ? [hint] : [];
  return [message, ...shownDetails, ...advice].map((line) => sentence(labelling, line));
}

export function fixLabel({ words, work }: Labelling, fix: Fix): string {
  // A key that is left out only to make room for another needs no mention.
  const named = fix.some(([, value]) => value !== null) ? fix.filter(([, value]) => value !== null) : fix;
  const labels = named.map(([name, value]) => {
    const setting = keyLabel(words, name, work.purpose);
    if (value === null) return words.say("action.reset", { setting });
    if (keyNamed(name)?.kind === "Switch") return words.say(isOn(value) ? "fix.on" : "fix.off", { setting });
    return words.say("fix.set", { setting, value: valueLabel(words, name, value) });
  });
  return labels.join(" + ");
}
