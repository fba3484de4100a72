// Decides which control each error and warning stands by.

import type { Session, Tab } from "../app/session";
import type { Placements, Spot } from "../controls/Messages";
import { tellsOfLostPuzzles } from "../engine/diagnostics";
import type { Diagnostic } from "../engine/protocol";
import { keysOf } from "../work/catalogue";
import { commandOf } from "../work/work";
import { basicControls } from "./Basics";
import { CHART_ID } from "./ClueChart";
import { CLUE_KEYS } from "./CluesAndSections";
import { NAME_TABLE_ID } from "./NameTable";
import { openTabOf, tabsFor } from "./Panel";
import { blamedSection, sectionControls } from "./Sections";
import { TYPED_PAGES } from "./TypedPages";

/** The table of names is the control for all of these keys. */
const LIST_KEYS = ["names", "name-column", "group-column"];

/** Returns the ids of each tab's controls. */
const CONTROLS: Record<Tab, (session: Session) => string[]> = {
  basics: basicControls,
  clues: (session) => [CHART_ID, ...CLUE_KEYS, ...sectionControls(session)],
  all: ({ work }) => [...keysOf(commandOf(work)).map((key) => key.name), ...TYPED_PAGES],
  print: () => [],
};

/** Finds the diagnostic's control, on the open tab if that has one. */
function spotOf(session: Session, diagnostic: Diagnostic, preferred?: string): Spot | null {
  const { key } = diagnostic;
  const openTab = openTabOf(session);
  const blamed = [
    blamedSection(session, diagnostic),
    key && LIST_KEYS.includes(key) ? NAME_TABLE_ID : null,
    key,
  ];
  for (const tab of new Set([openTab, ...tabsFor(session.work)])) {
    const controls = CONTROLS[tab](session);
    const candidates = tab === openTab ? [preferred, ...blamed] : blamed;
    const control = candidates.find((id) => id && controls.includes(id));
    if (control) return { tab, control, isOnOpenTab: tab === openTab };
  }
  return null;
}

export function placementsOf(session: Session): Placements {
  const { problem, built, lastControl } = session;
  if (problem) {
    // The visitor is looking at the control that they just used, whichever key the engine blames.
    const spot = problem.kind === "refused" ? spotOf(session, problem.diagnostic, lastControl) : null;
    return { problem: spot, warnings: [] };
  }
  // The page always sets a seed, so a warning that the seed does nothing is not the visitor's concern.
  const warnings =
    built?.summary.warnings.filter((warning) => warning.key !== "seed" && !tellsOfLostPuzzles(warning)) ?? [];
  return {
    problem: null,
    warnings: warnings.map((warning) => ({ warning, spot: spotOf(session, warning) })),
  };
}
