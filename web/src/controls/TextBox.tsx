import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { LEAVING_BOOK } from "../app/session";

/**
 * The milliseconds to wait after typing. Half a title is still a title, but half a number or a length gives
 * another book or an error, so those wait longer.
 */
export const PAUSES = { words: 40, prose: 300, notation: 500 };

interface Props {
  readonly value: string;
  /** The milliseconds without typing after which the text is committed. */
  readonly pause: number;
  readonly rows?: number;
  readonly isDate?: boolean;
  readonly onCommit: (text: string) => void;
  readonly attributes: Omit<JSX.HTMLAttributes<HTMLElement>, "ref" | `on${string}`> & {
    readonly placeholder?: string;
  };
}

/** The work may hold a text without its indents, which must not move the cursor of someone who is typing. */
function squeezed(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function TextBox({ value, pause, rows, isDate, onCommit, attributes }: Props): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const pending = useRef<{ text: string; timer: ReturnType<typeof setTimeout> } | null>(null);
  const committed = useRef(value);
  const commit = useRef(onCommit);
  commit.current = onCommit;

  const flush = (): void => {
    if (!pending.current) return;
    const { text, timer } = pending.current;
    clearTimeout(timer);
    pending.current = null;
    committed.current = text;
    commit.current(text);
  };
  // A value from elsewhere, such as a fix, takes the draft's place. An emptied box stays empty until it is left,
  // though a template's value may hold again by then.
  useLayoutEffect(() => {
    const typed = squeezed(committed.current);
    if (!pending.current && typed !== "" && typed !== squeezed(value)) setDraft(null);
  }, [value]);
  // What was typed just before the visitor leaves the book or the page must be saved with that book.
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const name of ["beforeunload", "visibilitychange", LEAVING_BOOK]) {
      addEventListener(name, flush, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, []);

  const shared = {
    ...attributes,
    value: draft ?? value,
    autocomplete: "off",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      clearTimeout(pending.current?.timer);
      pending.current = { text: currentTarget.value, timer: setTimeout(flush, pause) };
      setDraft(currentTarget.value);
    },
    onBlur: () => {
      flush();
      setDraft(null);
    },
  };
  if (rows) return <textarea {...shared} rows={rows} />;
  if (isDate) return <input {...shared} type="date" />;
  return <input {...shared} type="text" onKeyDown={(event) => event.key === "Enter" && flush()} />;
}
