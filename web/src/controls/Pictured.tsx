// The inputs for a variant, a pattern and a cover's design, which are chosen from a menu or by their pictures in a
// dialog.

import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { useSession } from "../app/session";
import { PatternPicture } from "../drawings/PatternPicture";
import { VariantPicture } from "../drawings/VariantPicture";
import { CoverPicture } from "../preview/CoverPicture";
import { VARIANT_FAMILIES } from "../work/catalogue";
import { keyLabel, valueLabel } from "../words/labels";
import type { Words } from "../words/words";
import type { Binding } from "./binding";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { FileButton } from "./FileButton";
import { addFiles } from "./Files";
import { type ChoiceGroup, type InputProps, Menu, Options } from "./inputs";

const CLASSIC = "classic";
/** This value means that nothing is chosen. */
const NONE = "";

interface GalleryProps {
  readonly binding: Binding;
  readonly legend: string;
  readonly groups: readonly ChoiceGroup[];
  readonly Picture: ComponentType<{ name: string }>;
  readonly chosen: string | undefined;
  readonly onChoose: (choice: string) => void;
}

/** Shows one set of radio buttons, with a heading for each group that has a label. */
function Gallery({ binding, legend, groups, Picture, chosen, onChoose }: GalleryProps): JSX.Element {
  const { words } = useSession();
  const { name } = binding.key;
  const tile = (choice: string): JSX.Element => (
    <label key={choice} class="purpose">
      <input
        type="radio"
        name={`${binding.id}-${legend}`}
        checked={choice === chosen}
        onChange={() => onChoose(choice)}
      />
      <Picture name={choice} />
      <span>{choice === NONE ? words.say("value.none") : valueLabel(words, name, choice)}</span>
    </label>
  );
  return (
    <fieldset class={`galleries of-${name}`}>
      <legend>{legend}</legend>
      {groups.map(({ label, choices }, index) => (
        <div key={index}>
          {label && <h3>{label}</h3>}
          <div class="gallery">{choices.map(tile)}</div>
        </div>
      ))}
    </fieldset>
  );
}

interface MenuWithPicturesProps extends InputProps {
  readonly groups?: readonly ChoiceGroup[];
  /** What stays in view beside the dialog's button. */
  readonly foot?: ComponentChildren;
  readonly children: ComponentChildren;
}

function MenuWithPictures({ binding, shared, groups, foot, children }: MenuWithPicturesProps): JSX.Element {
  const { words } = useSession();
  const [isOpen, setIsOpen] = useState(false);
  const footer = useRef<HTMLDivElement>(null);
  return (
    <div class="pictured">
      <Menu binding={binding} shared={shared} groups={groups} />
      <Button describedBy={`${shared.id}-label`} onPress={() => setIsOpen(true)}>
        {words.say("pictured.open")}
      </Button>
      {isOpen && (
        <Dialog title={words.say("pictured.title")} onClose={() => setIsOpen(false)}>
          {children}
          <div class="dialog-foot" ref={footer}>
            {foot}
            <Button look="main" onPress={() => footer.current?.closest("dialog")?.close()}>
              {words.say("pictured.done")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** Groups the variants by family, without those that are left out. */
function variantGroups(words: Words, leftOut: readonly string[] = []): ChoiceGroup[] {
  return VARIANT_FAMILIES.map(([family, names]) => ({
    label: words.find(`family.${family}`) ?? family,
    choices: names.filter((name) => !leftOut.includes(name)),
  }));
}

/** The pictures choose the first rule. A second one is in a menu, since each picture is there already. */
export function Variants(props: InputProps): JSX.Element {
  const { words } = useSession();
  const { binding } = props;
  const usual = binding.isBySection ? undefined : CLASSIC;
  const [first = usual, second = NONE] = binding.value?.split("+").map((name) => name.trim()) ?? [];
  const choose = (...names: (string | undefined)[]): void =>
    binding.set([...new Set(names)].filter((name) => name && name !== CLASSIC).join("+") || CLASSIC);
  const id = `${binding.id}-second`;
  const secondRule = first !== undefined && first !== CLASSIC && (
    <div class="field single">
      <label for={id}>{words.say("pictured.second")}</label>
      <select id={id} value={second} onChange={(event) => choose(first, event.currentTarget.value)}>
        <option value={NONE}>{words.say("value.none")}</option>
        <Options name="variant" groups={variantGroups(words, [CLASSIC, first])} />
      </select>
    </div>
  );
  const groups = variantGroups(words);
  return (
    <MenuWithPictures {...props} groups={groups} foot={secondRule}>
      <Gallery
        binding={binding}
        legend={words.say("key.variant")}
        groups={groups}
        Picture={VariantPicture}
        chosen={first}
        onChoose={(choice) => choose(choice, choice === CLASSIC ? NONE : second)}
      />
    </MenuWithPictures>
  );
}

export function CoverDesigns(props: InputProps): JSX.Element {
  const { words } = useSession();
  const { binding } = props;
  const { name, choices, defaultValue } = binding.key;
  return (
    <MenuWithPictures {...props}>
      <Gallery
        binding={binding}
        legend={keyLabel(words, name)}
        groups={[{ choices }]}
        Picture={CoverPicture}
        chosen={binding.value?.trim().toLowerCase() ?? defaultValue ?? choices[0]}
        onChoose={(choice) => binding.set(choice)}
      />
    </MenuWithPictures>
  );
}

export function Patterns(props: InputProps): JSX.Element {
  const session = useSession();
  const { binding } = props;
  const isLetter = (choice: string): boolean => choice.length === 1;
  const shared = {
    binding,
    Picture: PatternPicture,
    chosen: binding.value ?? NONE,
    onChoose: (choice: string) => binding.set(choice || null),
  };
  const { choices } = binding.key;
  return (
    <MenuWithPictures {...props}>
      <Gallery
        {...shared}
        legend={session.words.say("key.pattern")}
        groups={[{ choices: [NONE, ...choices.filter((it) => !isLetter(it))] }]}
      />
      <Gallery
        {...shared}
        legend={session.words.say("pictured.letters")}
        groups={[{ choices: choices.filter(isLetter) }]}
      />
      <div>
        <FileButton look="link" icon={undefined} onFiles={(files) => void addFiles(session, binding, files)}>
          {session.words.say("action.ownFile")}
        </FileButton>
        <p class="help">{session.words.say("pictured.ownPattern")}</p>
      </div>
    </MenuWithPictures>
  );
}
