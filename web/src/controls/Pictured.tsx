// The inputs for a variant and a pattern, which are chosen from a menu or by their pictures in a dialog.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { useSession } from "../app/session";
import { PatternPicture, VariantPicture } from "../drawings/VariantPicture";
import { valueLabel } from "../words/labels";
import type { Phrase } from "../words/words";
import type { Binding } from "./binding";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { FileButton } from "./FileButton";
import { addFiles } from "./Files";
import { type InputProps, Menu } from "./inputs";

const CLASSIC = "classic";
/** This value means that nothing is chosen. */
const NONE = "";

interface GalleryProps {
  readonly binding: Binding;
  readonly legend: Phrase;
  readonly choices: readonly string[];
  readonly chosen: string | undefined;
  readonly onChoose: (choice: string) => void;
}

function Gallery({ binding, legend, choices, chosen, onChoose }: GalleryProps): JSX.Element {
  const { words } = useSession();
  const { name } = binding.key;
  const Picture = name === "pattern" ? PatternPicture : VariantPicture;
  return (
    <fieldset>
      <legend>{words.say(legend)}</legend>
      <div class="purposes gallery">
        {choices.map((choice) => (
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
        ))}
      </div>
    </fieldset>
  );
}

function MenuWithPictures(props: InputProps & { children: ComponentChildren }): JSX.Element {
  const { words } = useSession();
  const [isOpen, setIsOpen] = useState(false);
  const foot = useRef<HTMLDivElement>(null);
  return (
    <div class="pictured">
      <Menu binding={props.binding} shared={props.shared} />
      <Button describedBy={`${props.shared.id}-label`} onPress={() => setIsOpen(true)}>
        {words.say("pictured.open")}
      </Button>
      {isOpen && (
        <Dialog title={words.say("pictured.title")} onClose={() => setIsOpen(false)}>
          {props.children}
          <div class="dialog-foot" ref={foot}>
            <Button look="main" onPress={() => foot.current?.closest("dialog")?.close()}>
              {words.say("pictured.done")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function Variants(props: InputProps): JSX.Element {
  const { binding } = props;
  const usual = binding.isBySection ? undefined : CLASSIC;
  const [first = usual, second = NONE] = binding.value?.split("+").map((name) => name.trim()) ?? [];
  const choose = (...names: (string | undefined)[]): void =>
    binding.set([...new Set(names)].filter((name) => name && name !== CLASSIC).join("+") || CLASSIC);
  const others = binding.key.choices.filter((choice) => choice !== CLASSIC && choice !== first);
  return (
    <MenuWithPictures {...props}>
      <Gallery
        binding={binding}
        legend="key.variant"
        choices={binding.key.choices}
        chosen={first}
        onChoose={(choice) => choose(choice, choice === CLASSIC ? NONE : second)}
      />
      {first !== undefined && first !== CLASSIC && (
        <Gallery
          binding={binding}
          legend="pictured.second"
          choices={[NONE, ...others]}
          chosen={second}
          onChoose={(choice) => choose(first, choice)}
        />
      )}
    </MenuWithPictures>
  );
}

export function Patterns(props: InputProps): JSX.Element {
  const session = useSession();
  const { binding } = props;
  const isLetter = (choice: string): boolean => choice.length === 1;
  const shared = {
    binding,
    chosen: binding.value ?? NONE,
    onChoose: (choice: string) => binding.set(choice || null),
  };
  const { choices } = binding.key;
  return (
    <MenuWithPictures {...props}>
      <Gallery {...shared} legend="key.pattern" choices={[NONE, ...choices.filter((it) => !isLetter(it))]} />
      <Gallery {...shared} legend="pictured.letters" choices={choices.filter(isLetter)} />
      <div>
        <FileButton look="link" icon={undefined} onFiles={(files) => void addFiles(session, binding, files)}>
          {session.words.say("action.ownFile")}
        </FileButton>
        <p class="help">{session.words.say("pictured.ownPattern")}</p>
      </div>
    </MenuWithPictures>
  );
}
