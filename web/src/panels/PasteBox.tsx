// A box for pasting puzzles or names. The engine receives the text as a file.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { useSession } from "../app/session";
import { ControlMessages, useAriaAttributes } from "../controls/Messages";
import { PAUSES, TextBox } from "../controls/TextBox";
import { withColumnsOf, withSkippedRowsOf, withTemplateForNames } from "../work/name-list";
import { withFileFor } from "../work/own-files";
import { PASTED_FILES } from "../work/request";
import { valueOf, withSetting } from "../work/work";

export const PASTE_ID = "paste";
const BOXES = {
  from: { phrase: "own.paste", rows: 6, class: "code", placeholder: "53..7....\n6..195...\n.98....6." },
  names: { phrase: "class.paste", rows: 3, class: undefined, placeholder: undefined },
} as const;

export function PasteBox({ setting }: { setting: keyof typeof BOXES }): JSX.Element {
  const session = useSession();
  const { words, work } = session;
  const [box, name] = [BOXES[setting], PASTED_FILES[setting]];
  const bytes = valueOf(work, setting) === name ? work.files.get(name) : undefined;
  const text = useMemo(() => new TextDecoder().decode(bytes), [bytes]);
  const commit = (pasted: string): void => {
    const file = { name, bytes: new TextEncoder().encode(pasted) };
    const changed = pasted.trim()
      ? withFileFor(session.work, setting, file)
      : withTemplateForNames(withSetting(session.work, setting, null));
    const isSameList = setting === "names" && pasted.split("\n", 1)[0] === text.split("\n", 1)[0];
    const withColumns = isSameList ? withColumnsOf(session.work, changed) : changed;
    const corrected =
      setting === "names" ? withSkippedRowsOf(session.work, withColumns, text, pasted) : changed;
    session.change(corrected, { control: PASTE_ID, continues: true });
  };
  const attributes = {
    id: PASTE_ID,
    class: box.class,
    spellcheck: false,
    placeholder: box.placeholder,
    ...useAriaAttributes(PASTE_ID, "paste-help"),
  };
  return (
    <>
      <div class="field single">
        <label for={PASTE_ID}>{words.say(box.phrase)}</label>
        <TextBox
          value={text}
          pause={PAUSES.notation}
          rows={box.rows}
          onCommit={commit}
          attributes={attributes}
        />
        <p class="help" id="paste-help">
          {words.say(`${box.phrase}.help`)}
        </p>
      </div>
      <ControlMessages control={PASTE_ID} />
    </>
  );
}
