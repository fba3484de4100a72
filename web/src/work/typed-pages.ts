// Turns a dedication or an introduction that is typed on the page into a file of Markdown for `front`, and back.

import { baseName } from "../engine/paths";
import { LANGUAGES, Words } from "../words/words";
import { linesOf, valueOf, withFile, withSetting, type Work } from "./work";

export const TYPED_FILES = {
  dedication: "typed-dedication.md",
  introduction: "typed-introduction.md",
} as const;
export type TypedPage = keyof typeof TYPED_FILES;

const CENTRED = /^<center>\n\n([^]*)\n\n<\/center>\n$/;
/** Markdown breaks a line only after two spaces. */
const LINE_BREAK = "  \n";

/** This tells the engine that a file is UTF-8, whatever the encoding of the visitor's other files. */
const BYTE_ORDER_MARK = "\ufeff";

/** What Markdown would take for markup. An introduction may use headings, lists and emphasis. */
const MARKUP: Record<TypedPage, RegExp> = {
  dedication: /[\\`_{}[\]<>|~&*#]|^[-+=]|(?<=^\d+)[.)]/gm,
  introduction: /[\\`_{}[\]<>|~&]/g,
};

export function isTypedPage(file: string | undefined): boolean {
  return Object.values(TYPED_FILES).some((name) => name === baseName(file ?? ""));
}

/** Returns the page's file among the front pages. A zipped record keeps its files in a folder. */
function fileOf(work: Work, page: TypedPage): string | undefined {
  return linesOf(work, "front").find((name) => baseName(name) === TYPED_FILES[page]);
}

/**
 * Returns the visitor's own file for the page, if one is named for it and no page is typed. Its box shows it as
 * Markdown, since it may hold pictures and other markup.
 */
export function ownFileOf(work: Work, page: TypedPage): string | undefined {
  if (fileOf(work, page) !== undefined) return undefined;
  const labels = LANGUAGES.map((lang) => `${new Words(lang).say(`typed.${page}`).toLowerCase()}.md`);
  const isReadable = (name: string): boolean => /^[^\0\ufffd]+$/.test(textOf(work, name));
  return linesOf(work, "front").find(
    (name) => labels.includes(baseName(name).normalize().toLowerCase()) && isReadable(name),
  );
}

function textOf(work: Work, name: string): string {
  return new TextDecoder().decode(work.files.get(name) ?? work.files.get(baseName(name)));
}

function headingIn(lang: string): string {
  return `# ${new Words(LANGUAGES.includes(lang) ? lang : "en").say("typed.introduction")}\n\n`;
}

function markdownOf(page: TypedPage, text: string, lang: string): string {
  // An indented paragraph would be taken for code.
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim());
  const escaped = lines.join("\n").replace(MARKUP[page], "\\$&");
  if (page === "dedication") return `<center>\n\n${escaped}\n\n</center>\n`;
  const body = escaped.replace(/(?<=.)\n(?=.)/g, LINE_BREAK);
  return `${body.startsWith("# ") ? "" : headingIn(lang)}${body}\n`;
}

export function typedText(work: Work, page: TypedPage): string {
  const name = fileOf(work, page);
  if (name === undefined) return textOf(work, ownFileOf(work, page) ?? "");
  const markdown = textOf(work, name);
  const heading = LANGUAGES.map(headingIn).find((heading) => markdown.startsWith(heading)) ?? "";
  const body = CENTRED.exec(markdown)?.[1] ?? markdown.slice(heading.length);
  return body.replaceAll(LINE_BREAK, "\n").replace(/\\(.)/g, "$1").trim();
}

/** Sets a typed page. A new dedication goes before the other front pages, and a new introduction after them. */
export function withTypedPage(work: Work, page: TypedPage, text: string): Work {
  const ownFile = ownFileOf(work, page);
  const name = ownFile ?? fileOf(work, page) ?? TYPED_FILES[page];
  const front = linesOf(work, "front");
  if (text.trim() === "") {
    return withSetting(work, "front", front.filter((other) => other !== name).join("\n") || null);
  }
  const markdown = ownFile ? BYTE_ORDER_MARK + text : markdownOf(page, text, valueOf(work, "lang") ?? "en");
  const changed = withFile(
    work,
    work.files.has(name) ? name : baseName(name),
    new TextEncoder().encode(markdown),
  );
  if (front.includes(name)) return changed;
  return withSetting(
    changed,
    "front",
    (page === "dedication" ? [name, ...front] : [...front, name]).join("\n"),
  );
}

/** Sets the book's language, and puts the heading of a typed introduction into it. */
export function withLanguage(work: Work, lang: string | null): Work {
  const changed = withSetting(work, "lang", lang);
  const introduction = fileOf(work, "introduction") && typedText(work, "introduction");
  return introduction ? withTypedPage(changed, "introduction", introduction) : changed;
}
