// Looks up the labels of keys and of their values.

import { type Key } from "../work/catalogue";
import type { Purpose } from "../work/work";
import { bookWord, capitalised, LANGUAGES, languageName, type Words } from "./words";

/** The book's language files have words for these keys' values, in these tables. */
const BOOK_TABLES = new Map([
  ["difficulty", "level"],
  ["variant", "variant"],
  ["technique", "technique"],
]);

/** Returns a key's label. A purpose may have its own label for the key. */
export function keyLabel(words: Words, name: string, purpose?: Purpose): string {
  return (
    words.find(`key.${name}.${purpose}`) ??
    words.find(`key.${name}`) ??
    capitalised(name.replaceAll("-", " "))
  );
}

/** Returns a key's help. A key that the page has no label for yet gets the command line's help. */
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
  if (name === "paper" || name === "print-on") return paperLabel(words, value);
  return words.find(`value.${name}.${value}`) ?? words.find(`value.${value}`) ?? value;
}

export function paperLabel(words: Words, paper: string): string {
  const named = words.find(`value.paper.${paper.toLowerCase().replace(" ", "-")}`);
  return named ?? capitalised(paper).replace(/^([\d.]+)x([\d.]+) ?([a-z]+)$/, "$1 × $2 $3");
}
