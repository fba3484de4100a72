// The inputs for each kind of value.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useSession } from "../app/session";
import { isOn } from "../work/catalogue";
import { outputName } from "../work/names";
import { valueOf } from "../work/work";
import { valueLabel } from "../words/labels";
import type { Binding } from "./binding";
import { PAUSES, TextBox } from "./TextBox";

export interface Shared {
  readonly id: string;
  readonly "aria-describedby": string | undefined;
  readonly "aria-invalid": boolean | undefined;
}

export interface InputProps {
  readonly binding: Binding;
  readonly shared: Shared;
}

export interface ChoiceGroup {
  readonly label?: string;
  readonly choices: readonly string[];
}

/** The value of the menu's option "Other". No key has this value. */
const OTHER = "…";
const LONG_TEXT_ROWS = 3;
/** The book does without these if they are left empty. Nothing chooses a value for them. */
const NONE_IF_EMPTY = ["isbn", "price", "start-date"];

export function TextInput({ binding, shared }: InputProps): JSX.Element {
  const { words } = useSession();
  const { key, value, set } = binding;
  const isWords = key.kind === "Text" || key.kind === "LongText";
  const unset = NONE_IF_EMPTY.includes(key.name) ? "value.none" : "value.auto";
  const usual = binding.isBySection ? "value.bySection" : unset;
  const placeholder = binding.placeholder ?? (isWords ? undefined : words.say(usual));
  return (
    <TextBox
      value={value ?? ""}
      pause={isWords ? PAUSES.words : PAUSES.notation}
      rows={key.kind === "LongText" || key.isRepeatable ? LONG_TEXT_ROWS : undefined}
      isDate={key.kind === "Date"}
      onCommit={(text) => set(text.trim() === "" ? null : text.trim(), true)}
      attributes={{
        ...shared,
        placeholder,
        spellcheck: isWords,
        inputMode: key.kind === "Number" ? "numeric" : "text",
      }}
    />
  );
}

/** An input for wording such as a header. An empty box means the theme's wording, so a tick box turns it off. */
export function Wording({ binding, shared }: InputProps): JSX.Element {
  const { words } = useSession();
  const isNone = binding.value === "";
  const placeholder = words.say(isNone ? "value.none" : "value.byTheme");
  return (
    <div class="wording">
      <TextInput binding={{ ...binding, placeholder }} shared={shared} />
      <label>
        <input
          type="checkbox"
          checked={isNone}
          aria-describedby={`${shared.id}-label`}
          onChange={() => binding.set(isNone ? null : "")}
        />
        {words.say("value.leaveOut")}
      </label>
    </div>
  );
}

export function Check({ binding: { key, value, set }, shared }: InputProps): JSX.Element {
  const isFile = key.kind === "OutputFile";
  const [on, off] = isFile ? [outputName(key.name), null] : ["true", "false"];
  return (
    <input
      {...shared}
      type="checkbox"
      checked={isFile ? value !== undefined : isOn(value ?? key.defaultValue)}
      onChange={(event) => set(event.currentTarget.checked ? on : off)}
    />
  );
}

/** Returns the value as the key's choices spell it, since a template may spell it differently. */
function asChoice({ key, value, isBySection }: Binding, choices: readonly string[]): string {
  if (value === undefined)
    return !isBySection && key.defaultValue && choices.includes(key.defaultValue) ? key.defaultValue : "";
  if (key.kind === "Switch") return String(isOn(value));
  return choices.find((choice) => choice === value.trim().toLowerCase()) ?? value;
}

/** Lists the options of a menu for the key with this name. */
export function Options({ name, groups }: { name: string; groups: readonly ChoiceGroup[] }): JSX.Element {
  const { words } = useSession();
  const option = (choice: string): JSX.Element => (
    <option key={choice} value={choice}>
      {valueLabel(words, name, choice)}
    </option>
  );
  return (
    <>
      {groups.map(({ label, choices }) =>
        label ? (
          <optgroup key={label} label={label}>
            {choices.map(option)}
          </optgroup>
        ) : (
          choices.map(option)
        ),
      )}
    </>
  );
}

/** `groups` divides the key's choices under headings. */
export function Menu({
  binding,
  shared,
  groups,
}: InputProps & { groups?: readonly ChoiceGroup[] }): JSX.Element {
  const { words, work } = useSession();
  const { key, set, canBeBySection = binding.isBySection } = binding;
  const bySection = valueOf(work, "names") === undefined ? "value.bySection" : "value.byGroup";
  const choices = binding.choices ?? (key.kind === "Switch" ? ["true", "false"] : key.choices);
  const chosen = asChoice(binding, choices);
  const [wantsOther, setWantsOther] = useState(false);
  const otherLabel = words.find(`key.${key.name}.other`);
  const isListed = chosen === "" || choices.includes(chosen);
  const showsOther = otherLabel !== undefined && (wantsOther || !isListed);
  const hasUsual = key.name === "paper" || key.name === "theme" || choices.includes(key.defaultValue ?? "");
  const unset = key.name === "pattern" || key.kind === "NameOrFolder" ? "value.none" : "value.auto";
  const choose = (choice: string): void => {
    setWantsOther(choice === OTHER);
    if (choice !== OTHER) set(choice || null);
  };
  return (
    <>
      <select
        {...shared}
        value={showsOther ? OTHER : chosen}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {(!hasUsual || chosen === "" || canBeBySection) && (
          <option value="">{words.say(canBeBySection ? bySection : unset)}</option>
        )}
        <Options
          name={key.name}
          groups={[...(groups ?? [{ choices }]), { choices: isListed || showsOther ? [] : [chosen] }]}
        />
        {otherLabel && <option value={OTHER}>{words.say("value.other")}</option>}
      </select>
      {showsOther && (
        <label class="help">
          <TextBox
            value={isListed ? "" : chosen}
            pause={PAUSES.notation}
            onCommit={(text) => {
              setWantsOther(true);
              if (text.trim() !== "") set(text.trim(), true);
            }}
            attributes={{ spellcheck: false }}
          />
          {otherLabel}
        </label>
      )}
    </>
  );
}

export function Chips({ binding: { key, value, isBySection, set } }: InputProps): JSX.Element {
  const { words } = useSession();
  const chosen = value?.toLowerCase().split(/\s*,\s*/) ?? [];
  const toggle = (toggled: string): void => {
    const choices = key.choices.filter((choice) => chosen.includes(choice) !== (choice === toggled));
    set(choices.join(",") || null);
  };
  return (
    <div class="chips">
      {key.choices.map((choice) => (
        <label key={choice} class={`chip level-${choice}`}>
          <input type="checkbox" checked={chosen.includes(choice)} onChange={() => toggle(choice)} />
          {valueLabel(words, key.name, choice)}
        </label>
      ))}
      {chosen.length === 0 && (
        <span class="help">{words.say(isBySection ? "value.bySection" : "value.auto")}</span>
      )}
    </div>
  );
}

export function Swatches({ binding }: InputProps): JSX.Element {
  const { words } = useSession();
  const { id, key, set } = binding;
  const chosen = asChoice(binding, key.choices);
  const isCode = /^#[0-9a-f]{6}$/i.test(chosen);
  const none = words.say(key.name === "cover-color" ? "value.byTheme" : "value.color.none");
  return (
    <div class="swatches">
      {!key.choices.includes(key.defaultValue ?? "") && (
        <input
          type="radio"
          name={id}
          class="swatch none"
          title={none}
          aria-label={none}
          checked={chosen === ""}
          onChange={() => set(null)}
        />
      )}
      {key.choices.map((choice) => (
        <input
          key={choice}
          type="radio"
          name={id}
          class={`swatch ${choice}`}
          title={valueLabel(words, key.name, choice)}
          aria-label={valueLabel(words, key.name, choice)}
          checked={choice === chosen}
          onChange={() => set(choice)}
        />
      ))}
      <label class="own-colour">
        <input
          type="color"
          value={isCode ? chosen : "#ffffff"}
          onInput={(event) => set(event.currentTarget.value, true)}
        />
        {words.say("key.cover-color.other")}
      </label>
    </div>
  );
}
