// What went wrong, with the ways out as buttons.

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { type Notice, type Session, useSession } from "../app/session";
import { missingFile } from "../work/opening";
import { squeezed } from "../work/sections";
import { withFix, type Work } from "../work/work";
import { fieldsOf, fixLabel, type Line, placeIn, refusalIn, warningIn } from "../words/messages";
import type { Words } from "../words/words";
import { Button } from "./Button";
import { Encodings } from "./Encodings";
import { FileButton } from "./FileButton";

export const PROBLEM_ID = "problem";
const MOST_FIXES = 3;

/** The control that the work's problem stands beside. */
export const Anchor = createContext<string | null>(null);

function linesOf(words: Words, notice: Notice): Line[] {
  const said = (text: string): Line => ({ text, isUntranslated: false });
  switch (notice.kind) {
    case "refused":
      return refusalIn(words, notice.refusal);
    case "crashed":
      return [said(words.say("problem.crashed")), { text: notice.cause, isUntranslated: true }];
    case "ended":
      return [said(words.say("problem.ended"))];
    case "said":
      return [said(words.say(notice.phrase, notice.fields))];
  }
}

function Lines({ lines }: { lines: readonly Line[] }): JSX.Element {
  return (
    <>
      {lines.map(({ text, isUntranslated }, index) => (
        <p key={index} lang={isUntranslated ? "en" : undefined}>
          {text}
        </p>
      ))}
    </>
  );
}

function Alert({
  notice,
  id,
  children,
}: {
  notice: Notice;
  id?: string;
  children: ComponentChildren;
}): JSX.Element {
  const session = useSession();
  const { words } = session;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [notice]);
  const place = notice.kind === "refused" && placeIn(words, notice.refusal.place);
  return (
    <div ref={box} class="problem" tabIndex={-1}>
      <div role="alert" id={id}>
        {place && <p class="place">{place}</p>}
        <Lines lines={linesOf(words, notice)} />
      </div>
      <div class="buttons">
        {notice.kind === "refused" && (
          <Encodings refusal={notice.refusal} onChange={(work) => leave(session, work)} />
        )}
        {children}
      </div>
    </div>
  );
}

/** The button is about to go, so the focus goes to where the trouble began. */
function leave(session: Session, work: Work): void {
  const control = session.lastControl;
  session.change(work, { control });
  (document.getElementById(control ?? "") ?? document.getElementById("panel"))?.focus();
}

/** Ways out that only a page has. */
function OwnWayOut(): JSX.Element | null {
  const session = useSession();
  const { words, work, problem } = session;
  if (problem?.kind !== "refused") return null;
  if (missingFile(problem.refusal)) {
    return (
      <FileButton takesMany onFiles={(files) => void session.open(files)}>
        {words.say("action.chooseFile")}
      </FileButton>
    );
  }
  const pages = Number(fieldsOf("message.clueValues", problem.refusal)?.pages);
  const { clues } = work.flags;
  if (!pages || !clues || !/^[\d, ]+$/.test(clues)) return null;
  return (
    <Button onPress={() => leave(session, withFix(work, [["clues", squeezed(clues, pages)]]))}>
      {words.say("fix.squeeze", { pages: words.count("pages", pages) })}
    </Button>
  );
}

export function WorkProblem(): JSX.Element | null {
  const session = useSession();
  const { words, problem } = session;
  const lastGood = session.made?.work;
  if (!problem) return null;
  const fixes = problem.kind === "refused" ? problem.refusal.fixes.slice(0, MOST_FIXES) : [];
  const blamed = problem.kind === "refused" ? problem.refusal.key : null;
  // With no book to go back to, as after a bad link, leaving the key out is the one way left.
  const ways =
    fixes.length === 0 && !lastGood && blamed && blamed in session.work.flags
      ? [[[blamed, null] as const]]
      : fixes;
  return (
    <Alert notice={problem} id={PROBLEM_ID}>
      <OwnWayOut />
      {ways.map((fix) => (
        <Button key={fix.join()} onPress={() => leave(session, withFix(session.work, fix))}>
          {fixLabel(words, fix)}
        </Button>
      ))}
      {problem.kind !== "refused" && (
        <Button onPress={() => leave(session, { ...session.work })}>{words.say("action.retry")}</Button>
      )}
      {lastGood && lastGood !== session.work && (
        <Button look="link" onPress={() => leave(session, lastGood)}>
          {words.say("fix.back")}
        </Button>
      )}
    </Alert>
  );
}

/** A notice, and the warnings about the book. */
export function Remarks(): JSX.Element {
  const session = useSession();
  const { words, notice, made } = session;
  // The seed is the page's own doing, not the visitor's.
  const isShown = (warning: string): boolean => !session.problem && !warning.startsWith("--seed ");
  const warnings = made?.summary.warnings.filter(isShown) ?? [];
  return (
    <>
      {notice && (
        <Alert notice={notice}>
          <Button onPress={() => session.tell(null)}>{words.say("action.close")}</Button>
        </Alert>
      )}
      <div role="status">
        {warnings.map((warning) => (
          <div class="warning" key={warning}>
            <Lines lines={warningIn(words, warning)} />
          </div>
        ))}
      </div>
    </>
  );
}
