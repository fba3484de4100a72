import type { JSX } from "preact";

import { Button, type ButtonProps } from "../controls/Button";
import { workOfRecord } from "../work/opening";
import { setRecord } from "../work/records";
import { valueOf } from "../work/work";
import { callOnBook } from "./current-book";
import { type Session, useSession } from "./session";

async function startNextVolume(session: Session): Promise<void> {
  const next = await callOnBook(session, "nextVolume");
  if (!next) return;
  const work = { ...workOfRecord(next), purpose: session.work.purpose };
  setRecord(work, next.record);
  session.shelf.keep();
  session.start(work);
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
    void startNextVolume(session);
  };
  return (
    <Button look={look} icon="sequel" onPress={start}>
      {session.words.say("action.nextVolume")}
    </Button>
  );
}
