// Looks up the page's own phrases in each language.

import de from "./de.json";
import en from "./en.json";
import es from "./es.json";
import fr from "./fr.json";
import it from "./it.json";
import pt from "./pt.json";

export type Phrase = keyof typeof en;
export type Fields = Readonly<Record<string, string | number>>;
type Phrases = Readonly<Record<string, string | undefined>>;

/** What the book calls its levels, variants, techniques and titles. */
declare const BOOK_WORDS: Readonly<Record<string, Phrases | undefined>>;

const PHRASES: Readonly<Record<string, Phrases | undefined>> = { en, es, fr, de, pt, it };

export const LANGUAGES = Object.keys(PHRASES);

/** Returns the first of the browser's languages that the page has, or else English. */
export function preferredLanguage(tags: readonly (string | null)[]): string {
  const languages = tags.map((tag) => tag?.toLowerCase().split("-")[0]);
  return languages.find((lang) => lang !== undefined && LANGUAGES.includes(lang)) ?? "en";
}

/** Returns a language's name in that language. */
export function languageName(lang: string): string {
  return capitalised(new Intl.DisplayNames([lang], { type: "language" }).of(lang) ?? lang);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function bookWord(lang: string, name: string): string | undefined {
  return (Object.hasOwn(BOOK_WORDS, lang) ? BOOK_WORDS[lang] : BOOK_WORDS.en)?.[name];
}

export class Words {
  private readonly numbers: Intl.NumberFormat;
  private readonly plurals: Intl.PluralRules;

  constructor(readonly lang: string) {
    this.numbers = new Intl.NumberFormat(lang);
    this.plurals = new Intl.PluralRules(lang);
  }

  say(phrase: Phrase, fields: Fields = {}): string {
    // All fields are filled in one pass, so that braces in a user's text stay as they are.
    return (this.find(phrase) ?? phrase).replace(/\{(\w+)\}/g, (whole, name: string) => {
      const value = fields[name] ?? whole;
      return typeof value === "number" ? this.numbers.format(value) : value;
    });
  }

  /** Looks up a phrase whose name is computed, and so may not exist. */
  find(name: string): string | undefined {
    return PHRASES[this.lang]?.[name] ?? PHRASES.en?.[name];
  }

  count(things: "puzzles" | "pages" | "pictures" | "names" | "clues", count: number): string {
    return this.say(`count.${things}.${this.plurals.select(count) === "one" ? "one" : "other"}`, { count });
  }
}
