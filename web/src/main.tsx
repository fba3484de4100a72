// Starts the page.

import { render } from "preact";

import { App } from "./app/App";
import { LANGUAGE_NOTE, Session } from "./app/session";
import { BookBuilder } from "./engine/book-builder";
import { compileEngine } from "./engine/embedded";
import { readNote } from "./shelf/notes";
import { Shelf } from "./shelf/shelf";
import { type Link, parseLink } from "./work/link";
import { type Locale, startFor, usesLetter } from "./work/purposes";
import { preferredLanguage, Words } from "./words/words";

/**
 * Reads the link's settings and removes them from the address, so that a reload does not start the book
 * again.
 */
function takeLink(locale: Locale): Link | null {
  const link = parseLink(location.hash, locale);
  if (link) history.replaceState(null, "", location.href.replace(/#.*/s, ""));
  return link;
}

/** Starts the link's book, and tells the visitor which of its fields were not applied. */
function followLink(session: Session): void {
  const link = takeLink(session.locale);
  if (!link) return;
  session.start(link.work);
  if (link.ignored.length === 0) return;
  session.set({
    notice: { kind: "said", phrase: "problem.ignored", fields: { names: link.ignored.join(", ") } },
  });
}

async function start(locale: Locale): Promise<void> {
  const builder = new BookBuilder(compileEngine());
  const shelf = await Shelf.open(startFor("home", locale));
  const session = new Session(builder, shelf, locale);
  followLink(session);
  addEventListener("hashchange", () => followLink(session));
  addEventListener("beforeunload", (event) => shelf.hasUnsavedBooks && event.preventDefault());
  render(<App session={session} />, document.body.appendChild(document.createElement("div")));
}

const locale = {
  lang: preferredLanguage([readNote("localStorage", LANGUAGE_NOTE), ...navigator.languages]),
  // This says whether the visitor's region prints on US Letter paper.
  usesLetter: usesLetter(navigator.language),
};
// These are the newest browser features that the page needs.
if ("toWellFormed" in String.prototype && "DecompressionStream" in globalThis) void start(locale);
else document.body.append(new Words(locale.lang).say("problem.unsupported"));
