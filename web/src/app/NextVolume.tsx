import type { JSX } from "preact";

import { Button, type ButtonProps } from "../controls/Button";
import { nameOf, shownName } from "../work/names";
import { workOfRecord } from "../work/opening";
import { withRecord } from "../work/records";
import { valueOf } from "../work/work";
import { workOnBook } from "./current-book";
import { type Session, useSession } from "./session";

function withNextNumber(name: string): string {
  const [, stem = name, number = "1"] = /^(.*) \((\d{1,9})\)$/s.exec(name) ?? [];
  return `${stem} (${Number(number) + 1})`;
}

/** Returns whether the next volume was opened. */
async function startNextVolume(session: Session): Promise<boolean> {
  const next = await workOnBook(session, (builder) => builder.nextVolume());
  if (!next) return false;
  const { words, work: earlier } = session;
  const work = { ...workOfRecord(next), purpose: earlier.purpose };
  const isNamedAlike = earlier.name !== undefined || nameOf(work) === nameOf(earlier);
  const name = isNamedAlike ? withNextNumber(shownName(words, earlier)) : undefined;
  session.shelf.keep();
  session.start(withRecord({ ...work, name }, next.record));
  const fields = { name: shownName(words, session.work) };
  const more = valueOf(earlier, "isbn") === undefined ? undefined : "shelf.nextVolume.isbn";
  session.set({
    remark: { phrase: "shelf.nextVolume", fields, more, offer: "shelf", warnings: next.warnings },
  });
  return true;
}

/** A button that starts the following volume, week or year as another book. */
export function NextVolume({
  look,
  onPress,
}: Partial<Pick<ButtonProps, "look" | "onPress">>): JSX.Element | null {
  const session = useSession();
  if (!session.built?.summary.outline || valueOf(session.work, "from") !== undefined) return null;
  const start = (): void => {
    onPress?.();
    session.nextVolume ??= startNextVolume(session).finally(() => (session.nextVolume = null));
  };
  return (
    <Button look={look} icon="sequel" onPress={start}>
      {session.words.say("action.nextVolume")}
    </Button>
  );
}
