// Shows errors and warnings, with their fixes as buttons.

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";

import { openFiles } from "../app/open-files";
import { type Notice, type Session, type Tab, useSession } from "../app/session";
import { missingFile, pagesForClues } from "../engine/diagnostics";
import type { Diagnostic, Fix } from "../engine/protocol";
import { missingFiles } from "../work/opening";
import { fitToPages } from "../work/sections";
import { withFix, type Work } from "../work/work";
import { diagnosticLines, fixLabel, placeText } from "../words/diagnostics";
import { Button } from "./Button";
import { Encodings } from "./Encodings";
import { FileButton } from "./FileButton";

const PROBLEM_ID = "problem";
const MAX_FIXES = 3;

/** The control that an error or a warning stands by. */
export interface Spot {
  readonly tab: Tab;
  readonly control: string;
  readonly isOnOpenTab: boolean;
}

/** Where the work's error and warnings stand. A spot is null if no control is concerned. */
export interface Placements {
  readonly problem: Spot | null;
  readonly warnings: readonly { readonly warning: Diagnostic; readonly spot: Spot | null }[];
}

export const PlacementContext = createContext<Placements>({ problem: null, warnings: [] });

export function warningsId(control: string): string {
  return `${control}-warnings`;
}

function useMessagesAt(control: string): { hasProblem: boolean; warnings: Diagnostic[] } {
  const { problem, warnings } = useContext(PlacementContext);
  const isHere = (spot: Spot | null): boolean => spot?.control === control && spot.isOnOpenTab;
  return {
    hasProblem: isHere(problem),
    warnings: warnings.filter(({ spot }) => isHere(spot)).map(({ warning }) => warning),
  };
}

/** Returns the attributes that tie a control to its help, its error and its warnings for a screen reader. */
export function useAriaAttributes(
  control: string,
  helpId: string | undefined,
): { "aria-describedby": string | undefined; "aria-invalid": true | undefined } {
  const { hasProblem, warnings } = useMessagesAt(control);
  const ids = [helpId, hasProblem && PROBLEM_ID, warnings.length > 0 && warningsId(control)];
  return {
    "aria-describedby": ids.filter(Boolean).join(" ") || undefined,
    "aria-invalid": hasProblem || undefined,
  };
}

/** Changes the work. The button that was pressed is about to go, so the focus moves to the control last used. */
function applyFix(session: Session, work: Work): void {
  const control = session.lastControl;
  session.change(work, { control });
  (document.getElementById(control ?? "") ?? document.getElementById("panel"))?.focus();
}

function FixButtons({ fixes }: { fixes: readonly Fix[] }): JSX.Element {
  const session = useSession();
  return (
    <>
      {fixes.slice(0, MAX_FIXES).map((fix) => (
        <Button key={fix.join()} onPress={() => applyFix(session, withFix(session.work, fix))}>
          {fixLabel(session, fix)}
        </Button>
      ))}
    </>
  );
}

function DiagnosticText({ diagnostic }: { diagnostic: Diagnostic }): JSX.Element {
  const session = useSession();
  const place = placeText(session, diagnostic);
  return (
    <>
      {place && <p class="place">{place}</p>}
      {diagnosticLines(session, diagnostic).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </>
  );
}

function NoticeText({ notice }: { notice: Notice }): JSX.Element {
  const { words } = useSession();
  switch (notice.kind) {
    case "refused":
      return <DiagnosticText diagnostic={notice.diagnostic} />;
    case "crashed":
      return (
        <>
          <p>{words.say("problem.crashed")}</p>
          <p lang="en">{notice.cause}</p>
        </>
      );
    case "ended":
      return <p>{words.say("problem.ended")}</p>;
    case "said":
      return <p>{words.say(notice.phrase, notice.fields)}</p>;
  }
}

interface AlertProps {
  readonly notice: Notice;
  /** What to say in place of the notice's own words. */
  readonly text?: string | false;
  readonly id?: string;
  /** The buttons. */
  readonly children: ComponentChildren;
}

export function Alert({ notice, text, id, children }: AlertProps): JSX.Element {
  const session = useSession();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The bar of actions is always in view, and scrolling to it would only move the page behind it.
    if (!box.current?.closest(".actions")) box.current?.scrollIntoView({ block: "nearest" });
  }, [notice]);
  return (
    <div ref={box} class="problem" tabIndex={-1}>
      <div role="alert" id={id}>
        {text ? <p>{text}</p> : <NoticeText notice={notice} />}
      </div>
      {notice.kind === "refused" && (
        <Encodings diagnostic={notice.diagnostic} onChange={(work) => applyFix(session, work)} />
      )}
      <div class="buttons">{children}</div>
    </div>
  );
}

/** Offers the fixes that only the page has: choosing a missing file, and fitting drawn clues to fewer pages. */
function PageFix({ diagnostic }: { diagnostic: Diagnostic }): JSX.Element | null {
  const session = useSession();
  const { words, work } = session;
  if (missingFile(diagnostic)) {
    return (
      <FileButton multiple onFiles={(files) => void openFiles(session, files)}>
        {words.say("action.chooseFile")}
      </FileButton>
    );
  }
  const pages = pagesForClues(diagnostic);
  const { clues } = work.flags;
  if (!pages || !clues || !/^[\d, ]+$/.test(clues)) return null;
  return (
    <Button onPress={() => applyFix(session, withFix(work, [["clues", fitToPages(clues, pages)]]))}>
      {words.say("fix.squeeze", { pages: words.count("pages", pages) })}
    </Button>
  );
}

function fixesFor({ work, built }: Session, { key, fixes }: Diagnostic): Fix[] {
  // With no book to go back to, as after a bad link, leaving the key out is the only way left.
  return fixes.length === 0 && !built && key && key in work.flags ? [[[key, null]]] : fixes;
}

/** Shows why the work gives no book. The children are further buttons. */
export function WorkProblem({ children }: { children?: ComponentChildren }): JSX.Element | null {
  const session = useSession();
  const { words, problem } = session;
  const lastGood = session.built?.work;
  if (!problem) return null;
  const missing = problem.kind === "refused" && missingFile(problem.diagnostic);
  const names = missing && missingFiles(session.work, missing).join(", ");
  return (
    <Alert notice={problem} text={names && words.say("problem.missing", { names })} id={PROBLEM_ID}>
      {problem.kind === "refused" ? (
        <>
          <PageFix diagnostic={problem.diagnostic} />
          <FixButtons fixes={fixesFor(session, problem.diagnostic)} />
        </>
      ) : (
        <Button onPress={() => applyFix(session, { ...session.work })}>{words.say("action.retry")}</Button>
      )}
      {lastGood && lastGood !== session.work && (
        <Button look="link" onPress={() => applyFix(session, lastGood)}>
          {words.say("fix.back")}
        </Button>
      )}
      {children}
    </Alert>
  );
}

/** Shows warnings in one box. The box is brought into view if the visitor has just used its control. */
export function Warnings({
  warnings,
  control,
}: {
  warnings: readonly Diagnostic[];
  control?: string;
}): JSX.Element {
  const { lastControl } = useSession();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (control && control === lastControl) box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={box} class="warning" id={control && warningsId(control)} tabIndex={-1}>
      {warnings.map((warning, index) => (
        <div key={index}>
          <DiagnosticText diagnostic={warning} />
          {warning.fixes.length > 0 && (
            <div class="buttons">
              <FixButtons fixes={warning.fixes} />
            </div>
          )}
        </div>
      ))}
    </div>
  );
}

/** Shows the error or the warnings that stand by a control. */
export function ControlMessages({ control }: { control: string }): JSX.Element | null {
  const { hasProblem, warnings } = useMessagesAt(control);
  if (hasProblem) return <WorkProblem />;
  return warnings.length > 0 ? <Warnings warnings={warnings} control={control} /> : null;
}
