// Reads the built-in themes and languages, which a visitor can save and change.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** Returns the text of each TOML file in the folder, keyed by its name without the extension. */
export function tomlFiles(folder: string): Record<string, string> {
  const files = readdirSync(folder).filter((name) => name.endsWith(".toml"));
  return Object.fromEntries(
    files.map((file) => [basename(file, ".toml"), readFileSync(join(folder, file), "utf8")]),
  );
}
