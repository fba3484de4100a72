// Shows one setting: its input, its label, its help, and any error or warning about it.

import type { JSX } from "preact";

import { useSession } from "../app/session";
import { keyHelp, keyLabel, valueLabel } from "../words/labels";
import type { Words } from "../words/words";
import type { Binding } from "./binding";
import { Files } from "./Files";
import { Check, Chips, Menu, type Shared, Swatches, TextInput, Wording } from "./inputs";
import { ControlMessages, useAriaAttributes } from "./Messages";
import { NameOrFile, Themes } from "./NameOrFile";
import { NameOrFolder } from "./NameOrFolder";
import { CoverDesigns, Patterns, Variants } from "./Pictured";

const MAX_LETTERS = { label: 23, option: 18 };

type Input = (props: { binding: Binding; shared: Shared }) => JSX.Element;

/** Picks the input for a key, and its layout: a group has a legend, and a tick box stands before its label. */
function shapeOf({
  key,
  choices,
  isBySection,
  isPictured,
}: Binding): readonly [Input, "single" | "group" | "tick"] {
  if (key.name.endsWith("color")) return [Swatches, "group"];
  if (key.name === "variant") return [Variants, "single"];
  if (key.name === "pattern") return [Patterns, "single"];
  if (key.name === "cover-design") return [CoverDesigns, "single"];
  if (isPictured) return [Themes, "group"];
  if (key.kind === "NameOrFile") return [NameOrFile, "single"];
  if (key.kind === "NameOrFolder") return [NameOrFolder, "single"];
  if (key.kind === "Wording") return [Wording, "single"];
  if (key.kind === "Choices") return [Chips, "group"];
  if (key.kind === "InputFile") return [Files, "group"];
  if (key.kind === "OutputFile") return [Check, "tick"];
  if (key.kind === "Switch") return key.hasVaryingDefault || isBySection ? [Menu, "single"] : [Check, "tick"];
  return [(choices ?? key.choices).length > 0 ? Menu : TextInput, "single"];
}

/** Returns whether the label and the options are short enough for half a row, which depends on the language. */
function fitsHalfARow(words: Words, { key, choices }: Binding, label: string): boolean {
  if (["Text", "LongText", "Wording", "NameOrFile", "NameOrFolder"].includes(key.kind)) return false;
  if (["clues", "cycle", "cover-design"].includes(key.name)) return false;
  const options = (choices ?? key.choices).map((choice) => valueLabel(words, key.name, choice));
  return label.length <= MAX_LETTERS.label && options.every((option) => option.length <= MAX_LETTERS.option);
}

export function Field({ binding }: { binding: Binding }): JSX.Element {
  const { words, work } = useSession();
  const { id, key } = binding;
  const label = keyLabel(words, key.name, work.purpose);
  const help = binding.help ?? keyHelp(words, key, work.purpose);
  const shared = { id, ...useAriaAttributes(id, help && `${id}-help`) };
  const [Input, shape] = shapeOf(binding);
  const input = <Input binding={binding} shared={shared} />;
  const isShort = shape === "single" && fitsHalfARow(words, binding, label);
  return (
    <>
      <div class={`field ${shape} ${isShort ? "short" : ""}`}>
        {shape === "group" ? (
          <fieldset id={id} aria-describedby={shared["aria-describedby"]}>
            <legend>{label}</legend>
            {input}
          </fieldset>
        ) : (
          <>
            <label for={id} id={`${id}-label`}>
              {label}
            </label>
            {input}
          </>
        )}
        {help && (
          <p class="help" id={`${id}-help`}>
            {help}
          </p>
        )}
      </div>
      <ControlMessages control={id} />
    </>
  );
}
