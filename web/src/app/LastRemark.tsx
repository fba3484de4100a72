// Says what the visitor's last step did, if the preview alone would not show it.

import type { JSX } from "preact";

import { Button } from "../controls/Button";
import { tellsOfLostPuzzles } from "../engine/diagnostics";
import { PASTE_ID } from "../panels/PasteBox";
import { sentence } from "../words/diagnostics";
import { type Remark, type Session, useSession } from "./session";

function shownRemark(session: Session): { text: string; offer: Remark["offer"] } | undefined {
  const { words, remark, work, built, saved, history } = session;
  // A change is reported only once the engine has made it.
  const isBuilt = built?.work === work;
  if (remark && (isBuilt || remark.offer !== "undo")) {
    const added = remark.warnings?.map(({ message }) => sentence(session, message)) ?? [];
    const more = remark.more ? [words.say(remark.more)] : [];
    return {
      text: [words.say(remark.phrase, remark.fields), ...more, ...added].join(" "),
      offer: remark.offer,
    };
  }
  const loss = isBuilt && !saved && built.summary.warnings.find(tellsOfLostPuzzles);
  // A pasted list brings its own puzzles, which is news only if the old ones were downloaded or edited.
  const isExpected = session.lastControl === PASTE_ID && session.afterProof !== work;
  if (!loss || isExpected) return undefined;
  return { text: sentence(session, loss.message), offer: history.past.length > 0 ? "undo" : undefined };
}

export function LastRemark(): JSX.Element {
  const session = useSession();
  const { text, offer } = shownRemark(session) ?? {};
  const follow = (): void => {
    // This button is about to go, so the focus moves to the one in the header that does the same.
    document.getElementById(offer ?? "")?.focus({ preventScroll: true });
    if (offer === "undo") session.undo();
    else session.set({ dialog: "shelf", remark: null });
  };
  return (
    <p class={text ? "remark" : "visually-hidden"} role="status">
      {text} {text && session.afterProof === session.work && session.words.say("shelf.earlierKept")}{" "}
      {offer && (
        <Button look="link" onPress={follow}>
          {session.words.say(`remark.${offer}`)}
        </Button>
      )}
    </p>
  );
}
