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
    session.show(tab);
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

export function MessageBar(): JSX.Element {
  const session = useSession();
  const { words, notice, problem } = session;
  const { warnings } = useContext(PlacementContext);
  const withoutControl = warnings.filter(({ spot }) => !spot).map(({ warning }) => warning);
  // A control with several warnings gets one notice.
  const firstOfEachControl = warnings.filter(
    ({ spot }, index) => index === warnings.findIndex((other) => other.spot?.control === spot?.control),
  );
  const isEmpty = !notice && !problem && warnings.length === 0;
  return (
    <div
      class={isEmpty ? "visually-hidden" : "message-bar"}
      role="group"
      aria-label={words.say("problem.heading")}
      tabIndex={isEmpty ? undefined : 0}
    >
      {notice && (
        <Alert notice={notice}>
          <Button onPress={() => session.setNotice(null)}>{words.say("action.close")}</Button>
        </Alert>
      )}
      <ProblemInBar />
      <div role="status">
        {firstOfEachControl.map(
          ({ warning, spot }) => spot && <ShortNotice key={spot.control} diagnostic={warning} spot={spot} />,
        )}
        {withoutControl.length > 0 && <Warnings warnings={withoutControl} />}
      </div>
    </div>
  );
}
