// The panel of settings, with its four tabs.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { openTab } from "../app/focus";
import { type Session, type Tab, useSession } from "../app/session";
import { commandOf, valueOf, type Work } from "../work/work";
import { AllSettings } from "./AllSettings";
import { Basics } from "./Basics";
import { CluesAndSections } from "./CluesAndSections";
import { HowToPrint } from "./HowToPrint";

const CONTENTS: Record<Tab, () => ComponentChildren> = {
  basics: Basics,
  clues: CluesAndSections,
  all: AllSettings,
  print: HowToPrint,
};

/**
 * Returns the work's tabs. Pictures have no pages and the visitor's own puzzles already have clues, so neither
 * gets the tab for clues.
 */
export function tabsFor(work: Work): Tab[] {
  const hasClues =
    commandOf(work) === "make" && work.purpose !== "own" && valueOf(work, "from") === undefined;
  return hasClues ? ["basics", "clues", "all", "print"] : ["basics", "all", "print"];
}

export function openTabOf({ work, tab }: Session): Tab {
  return tabsFor(work).includes(tab) ? tab : "basics";
}

export function Panel(): JSX.Element {
  const session = useSession();
  const { words } = session;
  const tabs = tabsFor(session.work);
  const tab = openTabOf(session);
  const Contents = CONTENTS[tab];
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [tab, session.shelf.current]);

  const step = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(tab);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to);
    if (!next) return;
    event.preventDefault();
    openTab(session, next);
  };
  return (
    <section class="settings" aria-label={words.say("page.settings")}>
      <div role="tablist" onKeyDown={step}>
        {tabs.map((one) => (
          <button
            key={one}
            type="button"
            role="tab"
            id={`tab-${one}`}
            aria-selected={one === tab}
            aria-controls="panel"
            tabIndex={one === tab ? 0 : -1}
            onClick={() => session.set({ tab: one })}
          >
            {words.say(`tab.${one}`)}
          </button>
        ))}
      </div>
      <div ref={panel} id="panel" role="tabpanel" aria-labelledby={`tab-${tab}`} tabIndex={0}>
        <Contents />
      </div>
    </section>
  );
}
