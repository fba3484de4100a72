// The tab for a book's clues, page by page, and for its sections.

import type { JSX } from "preact";

import { useSession } from "../app/session";
import { bookBinding } from "../controls/binding";
import { Field } from "../controls/Field";
import { ControlMessages } from "../controls/Messages";
import { PAUSES, TextBox } from "../controls/TextBox";
import type { BuiltBook } from "../engine/book-builder";
import { keyNamed } from "../work/catalogue";
import { usesDefaultLevels, meanClues } from "../work/sections";
import { withSetting } from "../work/work";
import { CHART_ID, ClueChart } from "./ClueChart";
import { Sections } from "./Sections";

/** With more pages than this, a bar would be thinner than a pixel. */
const MAX_CHARTED_PAGES = 360;
export const CLUE_KEYS = ["clues", "style", "symmetry"];
const ENDS = ["first", "last"] as const;

/** The boxes for the clues of the first page and the last. The pages between follow an even slope. */
function Slope({ built }: { built: BuiltBook }): JSX.Element {
  const session = useSession();
  const { puzzlePages } = built.summary;
  const asked = /^(.*)\.\.(.*)$/.exec(session.work.flags.clues ?? "")?.slice(1);
  const values =
    asked ?? [puzzlePages[0], puzzlePages.at(-1)].map((page) => (page ? String(meanClues(page)) : ""));
  const commit = (end: number, text: string): void => {
    if (text.trim() === "") return;
    const clues = values.with(end, text.trim()).join("..");
    session.change(withSetting(session.work, "clues", clues), { control: CHART_ID });
  };
  return (
    <div class="fields">
      {ENDS.map((end, index) => (
        <div class="field single short" key={end}>
          <label for={`clues-${end}`}>{session.words.say(`clues.${end}`)}</label>
          <TextBox
            value={values[index] ?? ""}
            pause={PAUSES.notation}
            onCommit={(text) => commit(index, text)}
            attributes={{ id: `clues-${end}`, inputMode: "numeric" }}
          />
        </div>
      ))}
    </div>
  );
}

function Clues(): JSX.Element {
  const session = useSession();
  const { words, built } = session;
  const keys = CLUE_KEYS.flatMap((name) => keyNamed(name) ?? []);
  const pages = built?.summary.puzzlePages.length ?? 0;
  return (
    <>
      <h2>{words.say("clues.heading")}</h2>
      <p class="lead">{words.say(pages > MAX_CHARTED_PAGES ? "clues.tooLong" : "clues.help")}</p>
      {built && pages > 0 && pages <= MAX_CHARTED_PAGES && <ClueChart built={built} />}
      {usesDefaultLevels(session.work) && <p class="help">{words.say("clues.oneRun")}</p>}
      {built && pages > 0 && <Slope built={built} />}
      <ControlMessages control={CHART_ID} />
      <div class="fields">
        {keys.map((key) => (
          <Field key={key.name} binding={bookBinding(session, key)} />
        ))}
      </div>
    </>
  );
}

export function CluesAndSections(): JSX.Element {
  return (
    <>
      <Clues />
      <Sections />
    </>
  );
}
