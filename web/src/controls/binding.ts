// Binds a control to a value in the work, which belongs to the whole book or to one section.

import type { Session } from "../app/session";
import type { Key } from "../work/catalogue";
import { isBySection, shownValue, withChoice } from "../work/choices";
import { builtInTitle } from "../work/names";
import { withSetting } from "../work/work";
import { paperLabel } from "../words/labels";

export interface Binding {
  /** The control's id. For a setting of the whole book, it is the key's name. */
  readonly id: string;
  readonly key: Key;
  readonly value: string | undefined;
  /** What an empty box stands for. */
  readonly placeholder?: string;
  /** What to say in place of the key's usual help. */
  readonly help?: string;
  readonly isBySection?: boolean;
  /** Whether the sections have values of their own, which hold again once the key is left out. */
  readonly canBeBySection?: boolean;
  /** The choices to offer in place of the key's own. */
  readonly choices?: readonly string[];
  /** Whether each choice is shown as a picture. */
  readonly isPictured?: boolean;
  /** Changes the value. Null leaves the key out. */
  readonly set: (value: string | null, continues?: boolean) => void;
}

/** Shows a built-in title such as `{kids}` as the box's placeholder, in the book's language. */
export function withTitleInWords(session: Session, binding: Binding): Binding {
  const title = binding.key.kind === "Text" && builtInTitle(session.work, binding.value);
  return title ? { ...binding, value: undefined, placeholder: title } : binding;
}

function placeholderOf({ built }: Session, key: Key): string | undefined {
  if (key.name === "count") return built?.summary.puzzles.toString();
  if (key.name === "pages") return built?.summary.puzzlePages.length.toString();
  // A default such as "auto" is shown by a phrase of the page's own.
  const isShown = key.name === "title" || /^\d/.test(key.defaultValue ?? "");
  return isShown ? (key.defaultValue ?? undefined) : undefined;
}

/** Says which paper goes in the printer, since that is not the page's size if the sheets are folded. */
function foldingHelp({ words, built }: Session): string | undefined {
  const { paper, sheet, pagesASide = 1 } = built?.summary ?? {};
  if (!paper || !sheet) return undefined;
  const fields = { paper: paperLabel(words, paper), sheet: paperLabel(words, sheet), count: pagesASide };
  return words.say(pagesASide > 2 ? "key.paper.cut" : "key.paper.folded", fields);
}

export function bookBinding(session: Session, key: Key): Binding {
  const { work, built, locale } = session;
  const value = shownValue(work, built, key);
  return withTitleInWords(session, {
    id: key.name,
    key,
    value,
    placeholder: placeholderOf(session, key),
    // Until a sheet is named, the help for `print-on` says what it is for.
    help:
      ["paper", "fold"].includes(key.name) || (key.name === "print-on" && value)
        ? foldingHelp(session)
        : undefined,
    isBySection: isBySection(work, key),
    canBeBySection: isBySection(withSetting(work, key.name, null), key),
    set: (chosen, continues) =>
      session.change(withChoice(session.work, key, chosen, locale), { control: key.name, continues }),
  });
}
