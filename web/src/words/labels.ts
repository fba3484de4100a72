// What the page calls a key, and each of its values.

import { type Key } from "../work/catalogue";
import type { Purpose } from "../work/work";
import { bookWord, capitalised, LANGUAGES, languageName, type Words } from "./words";

/** The keys whose values the book has words for, with their tables there. */
const BOOK_TABLES = new Map([
  ["difficulty", "level"],
  ["variant", "variant"],
  ["technique", "technique"],
]);

/** A purpose may have its own name for it. */
export function keyLabel(words: Words, name: string, purpose?: Purpose): string {
  return (
    words.find(`key.${name}.${purpose}`) ??
    words.find(`key.${name}`) ??
    capitalised(name.replaceAll("-", " "))
  );
}

/** A key that the page has no words for yet has the command line's. */
export function keyHelp(words: Words, key: Key, purpose?: Purpose): string | undefined {
  if (words.find(`key.${key.name}`) === undefined) return key.help;
  return words.find(`key.${key.name}.${purpose}.help`) ?? words.find(`key.${key.name}.help`);
}

export function valueLabel(words: Words, name: string, value: string): string {
  if (name === "variant" && value.includes("+")) {
    return value
      .split("+")
      .map((part) => valueLabel(words, name, part.trim()))
      .join(" + ");
  }
  if (name === "pattern" && value.length === 1) return value.toUpperCase();
  const table = BOOK_TABLES.get(name);
  const inTheBook = table && bookWord(words.lang, `${table}.${value}`);
  if (inTheBook) return capitalised(inTheBook);
  if (name === "lang" && LANGUAGES.includes(value)) return languageName(value);
  if (name === "color") return valueLabel(words, "cover-color", value);
  if (name === "size") return `${value} × ${value}`;
  if (name === "paper") return paperLabel(words, value);
  return words.find(`value.${name}.${value}`) ?? words.find(`value.${value}`) ?? value;
}

export function paperLabel(words: Words, paper: string): string {
  const named = words.find(`value.paper.${paper.toLowerCase().replace(" ", "-")}`);
  return named ?? capitalised(paper).replace(/^([\d.]+)x([\d.]+) ?([a-z]+)$/, "$1 × $2 $3");
}
