// The inputs for a theme or a language, which is either built in or the visitor's own file.

import type { JSX } from "preact";

import { downloadText } from "../app/downloads";
import { useSession } from "../app/session";
import { ThemePicture } from "../drawings/ThemePicture";
import { builtInFile } from "../work/catalogue";
import { valueLabel } from "../words/labels";
import { Button } from "./Button";
import { FileButton } from "./FileButton";
import { addFiles } from "./Files";
import { type InputProps, Menu } from "./inputs";

export function NameOrFile(props: InputProps): JSX.Element {
  const session = useSession();
  const { words } = session;
  const { key, value } = props.binding;
  const name = value ?? key.choices[0] ?? "";
  const text = builtInFile(key.name, name);
  return (
    <>
      <Menu {...props} />
      <div class="onward close">
        <FileButton
          look="link"
          icon={undefined}
          onFiles={(files) => void addFiles(session, props.binding, files)}
        >
          {words.say("action.ownFile")}
        </FileButton>
        {text && (
          <Button look="link" onPress={() => downloadText(session, `my-${name}.toml`, text)}>
            {words.say("action.saveToChange")}
          </Button>
        )}
      </div>
    </>
  );
}

export function Themes({ binding: { id, key, value, set } }: InputProps): JSX.Element {
  const { words } = useSession();
  return (
    <div class="themes">
      {key.choices.map((choice) => (
        <label key={choice} class="purpose">
          <input type="radio" name={id} checked={choice === value} onChange={() => set(choice)} />
          <ThemePicture name={choice} />
          <span>{valueLabel(words, key.name, choice)}</span>
        </label>
      ))}
    </div>
  );
}
