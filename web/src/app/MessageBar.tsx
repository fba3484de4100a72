// Keeps every error and warning in view, above the main button. One that stands by a control gets a short notice
// that leads there, and any other is shown in full.

import type { JSX } from "preact";
import { useContext } from "preact/hooks";

import { Button } from "../controls/Button";
import { Alert, PlacementContext, type Spot, Warnings, warningsId, WorkProblem } from "../controls/Messages";
import type { Diagnostic } from "../engine/protocol";
import { keyNamed } from "../work/catalogue";
import { commandOf } from "../work/work";
import { sentence } from "../words/diagnostics";
import { keyLabel } from "../words/labels";
import { downloadRecord } from "./downloads";
import { reveal, showProblem } from "./focus";
import { useSession } from "./session";

interface LinkProps {
  readonly spot: Spot;
  readonly isError?: boolean;
}

/** A button that opens the spot's tab, and moves the view and the focus to the message there. */
function SpotLink({ spot: { tab, control }, isError }: LinkProps): JSX.Element {
  const session = useSession();
  const { words, work } = session;
  const follow = (): void => {
    session.set({ tab });
    requestAnimationFrame(() =>
      isError ? showProblem() : reveal(document.getElementById(warningsId(control))),
    );
  };
  const label = keyNamed(control, commandOf(work))
    ? words.say("problem.showSetting", { setting: keyLabel(words, control, work.purpose) })
    : words.say("problem.show");
  return (
    <Button look="link" onPress={follow}>
      {label}
    </Button>
  );
}

function ShortNotice({ diagnostic, ...link }: LinkProps & { diagnostic: Diagnostic }): JSX.Element {
  const session = useSession();
  return (
    <div class={link.isError ? "short-notice error" : "short-notice"}>
      <p>{sentence(session, diagnostic.message)}</p>
      <SpotLink {...link} />
    </div>
  );
}

function ProblemInBar(): JSX.Element {
  const { problem } = useSession();
  const spot = useContext(PlacementContext).problem;
  if (problem?.kind === "refused" && spot?.isOnOpenTab) {
    return <ShortNotice diagnostic={problem.diagnostic} spot={spot} isError />;
  }
  return <WorkProblem>{spot && <SpotLink spot={spot} isError />}</WorkProblem>;
}

/** Stays in view for as long as the open book is not stored. */
function StorageWarning(): JSX.Element {
  const session = useSession();
  const { words, shelf } = session;
  return (
    <div class="short-notice unsaved" role="alert">
      <p>{words.say(shelf.isBlocked ? "problem.blocked" : "problem.full")}</p>
      <Button
        look="link"
        onPress={() => (shelf.isBlocked ? void downloadRecord(session) : session.set({ dialog: "shelf" }))}
      >
        {words.say(shelf.isBlocked ? "share.record.save" : "remark.shelf")}
      </Button>
    </div>
  );
}

export function MessageBar(): JSX.Element {
  const session = useSession();
  const { words, notice, problem } = session;
  const { isUnsaved } = session.shelf.current;
  const { warnings } = useContext(PlacementContext);
  const withoutControl = warnings.filter(({ spot }) => !spot).map(({ warning }) => warning);
  // A control with several warnings gets one notice.
  const firstOfEachControl = warnings.filter(
    ({ spot }, index) => index === warnings.findIndex((other) => other.spot?.control === spot?.control),
  );
  const isEmpty = !notice && !problem && !isUnsaved && warnings.length === 0;
  return (
    <div
      class={isEmpty ? "visually-hidden" : "message-bar"}
      role="group"
      aria-label={words.say("problem.heading")}
      tabIndex={isEmpty ? undefined : 0}
    >
      {notice && (
        <Alert notice={notice}>
          <Button onPress={() => session.set({ notice: null })}>{words.say("action.close")}</Button>
        </Alert>
      )}
      <ProblemInBar />
      {isUnsaved && <StorageWarning />}
      <div role="status">
        {firstOfEachControl.map(
          ({ warning, spot }) => spot && <ShortNotice key={spot.control} diagnostic={warning} spot={spot} />,
        )}
        {withoutControl.length > 0 && <Warnings warnings={withoutControl} />}
      </div>
    </div>
  );
}
