// The boxes in which a dedication and an introduction are typed.

import type { JSX } from "preact";

import { useSession } from "../app/session";
import { ControlMessages, useAriaAttributes } from "../controls/Messages";
import { PAUSES, TextBox } from "../controls/TextBox";
import { baseName } from "../engine/paths";
import { ownFileOf, type TypedPage, typedText, withTypedPage } from "../work/typed-pages";

export const TYPED_PAGES: readonly TypedPage[] = ["dedication", "introduction"];
const ROWS: Record<TypedPage, number> = { dedication: 2, introduction: 4 };

function Box({ page }: { page: TypedPage }): JSX.Element {
  const session = useSession();
  const { words, work } = session;
  const ownFile = ownFileOf(work, page);
  const help = ownFile
    ? words.say("typed.ownFile", { name: baseName(ownFile) })
    : words.find(`typed.${page}.help`);
  const commit = (text: string): void =>
    session.change(withTypedPage(session.work, page, text), { control: page, continues: true });
  return (
    <>
      <div class="field single">
        <label for={page}>{words.say(`typed.${page}`)}</label>
        <TextBox
          value={typedText(work, page)}
          pause={PAUSES.prose}
          rows={ROWS[page]}
          onCommit={commit}
          attributes={{ id: page, ...useAriaAttributes(page, help && `${page}-help`) }}
        />
        {help && (
          <p class="help" id={`${page}-help`}>
            {help}
          </p>
        )}
      </div>
      <ControlMessages control={page} />
    </>
  );
}

export function TypedPages(): JSX.Element {
  return (
    <>
      {TYPED_PAGES.map((page) => (
        <Box key={page} page={page} />
      ))}
    </>
  );
}
