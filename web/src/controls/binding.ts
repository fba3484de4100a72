// Binds a control to a value in the work, which belongs to the whole book or to one section.

import type { Session } from "../app/session";
import type { Key } from "../work/catalogue";
import { isBySection, shownValue, withChoice } from "../work/choices";
import { valueOf, withSetting } from "../work/work";
import { bookWord } from "../words/words";

export interface Binding {
  /** The control's id. For a setting of the whole book, it is the key's name. */
  readonly id: string;
  readonly key: Key;
  readonly value: string | undefined;
  /** What an empty box stands for. */
  readonly placeholder?: string;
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
  const name = binding.key.kind === "Text" && /^\{([a-z-]+)\}$/.exec(binding.value ?? "")?.[1];
  const title = name && bookWord(valueOf(session.work, "lang") ?? "en", `title.${name}`);
  return title ? { ...binding, value: undefined, placeholder: title } : binding;
}

function placeholderOf({ built }: Session, key: Key): string | undefined {
  if (key.name === "count") return built?.summary.puzzles.toString();
  if (key.name === "pages") return built?.summary.puzzlePages.length.toString();
  // A default such as "auto" is shown by a phrase of the page's own.
  const isShown = key.name === "title" || /^\d/.test(key.defaultValue ?? "");
  return isShown ? (key.defaultValue ?? undefined) : undefined;
}

export function bookBinding(session: Session, key: Key): Binding {
  const { work, built, locale } = session;
  return withTitleInWords(session, {
    id: key.name,
    key,
    value: shownValue(work, built, key),
    placeholder: placeholderOf(session, key),
    isBySection: isBySection(work, key),
    canBeBySection: isBySection(withSetting(work, key.name, null), key),
    set: (value, continues) =>
      session.change(withChoice(session.work, key, value, locale), { control: key.name, continues }),
  });
}
