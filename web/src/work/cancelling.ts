// Decides what is left of the visitor's changes when a search is cancelled.

import type { Values } from "../engine/protocol";
import { choosesPuzzles } from "./catalogue";
import { templateOf, valueOf, withSetting, withValue, type Work } from "./work";

function keptKeys(...layers: Values[]): string[] {
  return [...new Set(layers.flatMap((values) => Object.keys(values)))].filter((key) => !choosesPuzzles(key));
}

/** Returns the last good work, with every later change that asks for no other puzzles, such as a typed title. */
export function withoutTheSearch(work: Work, lastGood: Work): Work {
  const typed = keptKeys(work.flags, work.own?.top ?? {}, lastGood.flags, lastGood.own?.top ?? {});
  const files = new Map([...lastGood.files, ...work.files]);
  for (const key of ["names", "words", "from"]) {
    const name = valueOf(lastGood, key) ?? "";
    const bytes = lastGood.files.get(name);
    if (bytes) files.set(name, bytes);
  }
  const kept = typed
    .filter((key) => valueOf(work, key) !== valueOf(lastGood, key))
    .reduce<Work>((changed, key) => withSetting(changed, key, valueOf(work, key) ?? null), {
      ...lastGood,
      name: work.name,
      files,
    });
  const { sections } = templateOf(work);
  if (!kept.own || kept.own.sections.length !== sections.length) return kept;
  const merged = kept.own.sections.map((old, index) => {
    const section = sections[index] ?? old;
    return keptKeys(old, section).reduce((all, key) => withValue(all, key, section[key] ?? null), old);
  });
  return { ...kept, own: { ...kept.own, sections: merged } };
}
