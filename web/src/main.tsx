// Starts the page.

import { render } from "preact";

import { App } from "./app/App";
import { Session } from "./app/session";
import { compileEngine } from "./engine/embedded";
import { BookBuilder } from "./engine/book-builder";
import { type Link, parseLink } from "./work/link";
import { type Locale, startFor, usesLetter } from "./work/purposes";
import { storedLanguage, storedWork } from "./work/storage";
import { preferredLanguage, Words } from "./words/words";

/**
 * Reads the link's settings and removes them from the address, so that a reload does not overwrite later
 * changes.
 */
function takeLink(locale: Locale): Link | null {
  const link = parseLink(location.hash, locale);
  if (link) history.replaceState(null, "", location.href.replace(/#.*/s, ""));
  return link;
}

/** Tells the visitor which of the link's fields were not applied. */
function reportIgnored(session: Session, { ignored }: Link): void {
  if (ignored.length === 0) return;
  session.setNotice({ kind: "said", phrase: "problem.ignored", fields: { names: ignored.join(", ") } });
}

async function start(locale: Locale): Promise<void> {
  const builder = new BookBuilder(compileEngine());
  const link = takeLink(locale);
  const stored = await storedWork();
  // With no link and no stored work, the visitor starts from the choices of the purpose "home".
  const work = link?.work ?? stored ?? startFor("home", locale);
  // The stored work goes into the undo history, so that following a link does not lose it.
  const session = new Session(builder, { past: link && stored ? [stored] : [], work, future: [] }, locale);
  if (link) reportIgnored(session, link);
  addEventListener("hashchange", () => {
    const later = takeLink(session.locale);
    if (!later) return;
    session.change(later.work);
    reportIgnored(session, later);
  });
  render(<App session={session} />, document.body.appendChild(document.createElement("div")));
}

const locale = {
  lang: preferredLanguage([storedLanguage(), ...navigator.languages]),
  // This says whether the visitor's region prints on US Letter paper.
  usesLetter: usesLetter(navigator.language),
};
// These are the newest browser features that the page needs.
if ("toWellFormed" in String.prototype && "DecompressionStream" in globalThis) void start(locale);
else document.body.append(new Words(locale.lang).say("problem.unsupported"));
