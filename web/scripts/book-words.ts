// Extracts the book's words for levels, variants, techniques and titles, so that the page can use the same ones.

import { parse } from "smol-toml";

const TABLES = ["level", "variant", "technique", "title"];

/** Returns each language's phrases, keyed by `table.key`. */
export function bookWords(files: Record<string, string>): Record<string, Record<string, string>> {
  const languages: Record<string, Record<string, string>> = {};
  for (const [lang, text] of Object.entries(files)) {
    const tables = parse(text) as Record<string, Record<string, string>>;
    const phrases = TABLES.flatMap((table) =>
      Object.entries(tables[table] ?? {}).map(([key, phrase]) => [`${table}.${key}`, phrase] as const),
    );
    languages[lang] = Object.fromEntries(phrases);
  }
  return languages;
}
