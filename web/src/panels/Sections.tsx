// Shows a card for each of the book's sections, where it can be changed, moved or removed.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { showProblem } from "../app/focus";
import { type Session, useSession } from "../app/session";
import { type Binding, withTitleInWords } from "../controls/binding";
import { Button } from "../controls/Button";
import { Field } from "../controls/Field";
import { ControlMessages } from "../controls/Messages";
import { fileAndLine, sectionNumber } from "../engine/diagnostics";
import type { Diagnostic, Outline, Values } from "../engine/protocol";
import { type Key, keysOf } from "../work/catalogue";
import { SEARCH_KEYS } from "../work/purposes";
import {
  withSectionAdded,
  withSectionValue,
  withSectionMoved,
  withEditableSections,
  withSections,
} from "../work/sections";
import { sectionAt, TEMPLATE_FILE } from "../work/template-text";
import { valueLabel } from "../words/labels";
import type { Words } from "../words/words";

const KEYS = keysOf("make").filter((key) => key.isForSections);
const FIRST_KEYS = ["title", "count", "variant", "difficulty", "from", "part", "new-page"].flatMap((name) =>
  KEYS.filter((key) => key.name === name),
);
const ADD_ID = "add-section";

function cardId(index: number): string {
  return `section-${index + 1}`;
}

/** Returns the sections to show. While the engine is building, they are those of its last book. */
function outlineOf({ work, built }: Session): Outline | undefined {
  return (withEditableSections(work, built) ?? (built && withEditableSections(built.work, built)))?.own;
}

export function sectionControls(session: Session): string[] {
  return outlineOf(session)?.sections.map((_, index) => cardId(index)) ?? [];
}

/** Returns the id of the card for the section that the diagnostic lies in. */
export function blamedSection({ work }: Session, diagnostic: Diagnostic): string | null {
  const number = sectionNumber(diagnostic);
  if (number) return cardId(number - 1);
  const place = diagnostic.places.map(fileAndLine).find((place) => place?.file === TEMPLATE_FILE);
  const index = place && work.own ? sectionAt(work.own, place.line) : null;
  return index === null ? null : cardId(index);
}

interface Edit {
  readonly control?: string;
  readonly continues?: boolean;
  /** The id of the element that gets the focus afterwards. */
  readonly focus?: string;
}

/** Edits the sections. It first waits for the engine if flags have changed them, since only the engine knows how. */
async function edit(
  session: Session,
  change: (sections: readonly Values[]) => readonly Values[],
  options: Edit,
): Promise<void> {
  const built = withEditableSections(session.work, session.built)
    ? session.built
    : await session.builder.finished();
  if (built === "abandoned") return;
  const work = withEditableSections(session.work, built);
  if (!work) return showProblem();
  session.change(withSections(work, change(work.own.sections)), options);
  const { focus } = options;
  if (focus) requestAnimationFrame(() => document.getElementById(focus)?.focus());
}

function bindingOf(session: Session, { top, sections }: Outline, index: number, key: Key): Binding {
  const set: Binding["set"] = (value, continues) => {
    const rivals = value === null ? [] : [...key.rivals, ...(key.name === "from" ? SEARCH_KEYS : [])];
    const change = (all: readonly Values[]): readonly Values[] =>
      rivals.reduce(
        (rest, rival) => withSectionValue(rest, index, rival, null),
        withSectionValue(all, index, key.name, value),
      );
    void edit(session, change, { control: cardId(index), continues });
  };
  const value = sections[index]?.[key.name] ?? (key.isInherited ? top[key.name] : undefined);
  return withTitleInWords(session, { id: `${cardId(index)}-${key.name}`, key, value, set });
}

/** Returns a section's title, or else the settings that describe its puzzles. */
function nameOf(words: Words, bindings: readonly Binding[]): string {
  const bound = (name: string): Binding | undefined => bindings.find((binding) => binding.key.name === name);
  const traits = ["technique", "rating", "variant", "size", "difficulty"].flatMap((name) =>
    (bound(name)?.value?.split(",") ?? []).map((value) => valueLabel(words, name, value.trim())),
  );
  return bound("title")?.value ?? bound("title")?.placeholder ?? bound("from")?.value ?? traits.join(", ");
}

interface CardProps {
  readonly outline: Outline;
  readonly index: number;
  readonly opened: number | null;
  readonly open: (index: number | null) => void;
}

function Card({ outline, index, opened, open }: CardProps): JSX.Element {
  const session = useSession();
  const { words } = session;
  const id = cardId(index);
  const number = index + 1;
  // A section with a file of puzzles searches for none.
  const hasFile = outline.sections[index]?.from !== undefined;
  const bindings = (keys: readonly Key[]): Binding[] =>
    keys
      .filter(({ name }) => !hasFile || !SEARCH_KEYS.includes(name))
      .map((key) => bindingOf(session, outline, index, key));
  const first = bindings(FIRST_KEYS);
  const more = bindings(KEYS.filter((key) => !FIRST_KEYS.includes(key)));
  const count = Number(first.find((binding) => binding.key.name === "count")?.value);
  const move = (to: number, button: string): void => {
    open(opened === index ? to : opened === to ? index : opened);
    void edit(session, (all) => withSectionMoved(all, index, to), { focus: `${cardId(to)}-${button}` });
  };
  const remove = (): void => {
    open(null);
    void edit(session, (all) => all.toSpliced(index, 1), { focus: ADD_ID });
  };
  return (
    <li class="card">
      <div class="card-head">
        <button
          type="button"
          id={id}
          class="card-name"
          aria-expanded={opened === index}
          onClick={() => open(opened === index ? null : index)}
        >
          <b>{nameOf(words, [...first, ...more]) || words.say("sections.number", { number })}</b>{" "}
          {count > 0 && <span>{words.count("puzzles", count)}</span>}
        </button>
        <Button
          look="icon"
          icon="up"
          id={`${id}-up`}
          isDisabled={index === 0}
          onPress={() => move(index - 1, "up")}
        >
          {words.say("sections.up", { number })}
        </Button>
        <Button
          look="icon"
          icon="down"
          id={`${id}-down`}
          isDisabled={number === outline.sections.length}
          onPress={() => move(index + 1, "down")}
        >
          {words.say("sections.down", { number })}
        </Button>
        <Button look="icon" icon="close" isDisabled={outline.sections.length === 1} onPress={remove}>
          {words.say("sections.remove", { number })}
        </Button>
      </div>
      {opened === index && (
        <div class="card-body" role="group" aria-label={words.say("sections.number", { number })}>
          <div class="fields">
            {first.map((binding) => (
              <Field key={binding.id} binding={binding} />
            ))}
          </div>
          <details>
            <summary>{words.say("sections.more")}</summary>
            <div class="fields">
              {more.map((binding) => (
                <Field key={binding.id} binding={binding} />
              ))}
            </div>
          </details>
        </div>
      )}
      <ControlMessages control={id} />
    </li>
  );
}

export function Sections(): JSX.Element | null {
  const session = useSession();
  const { words } = session;
  const [opened, open] = useState<number | null>(null);
  const outline = outlineOf(session);
  if (!outline) return null;
  const add = (): void => {
    const index = outline.sections.length;
    open(index);
    void edit(session, withSectionAdded, { control: cardId(index), focus: `${cardId(index)}-title` });
  };
  return (
    <div class="group-of-keys">
      <h2>{words.say("sections.heading")}</h2>
      <ol class="cards">
        {outline.sections.map((_, index) => (
          <Card key={index} outline={outline} index={index} opened={opened} open={open} />
        ))}
      </ol>
      <Button icon="add" id={ADD_ID} onPress={add}>
        {words.say("sections.add")}
      </Button>
    </div>
  );
}
