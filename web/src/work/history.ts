// Keeps the history for undo and redo.

import type { Work } from "./work";

const MAX_STEPS = 200;

export interface History {
  readonly past: readonly Work[];
  readonly work: Work;
  readonly future: readonly Work[];
  /** Names the control of the last change. Further changes from it, such as a title's letters, are undone together. */
  readonly run?: string;
}

export function withChange(history: History, work: Work, run?: string): History {
  if (work === history.work) return history;
  const isSameRun = run !== undefined && run === history.run;
  const past = isSameRun ? history.past : [...history.past, history.work].slice(-MAX_STEPS);
  return { past, work, future: [], run };
}

export function undone(history: History): History {
  const work = history.past.at(-1);
  return work
    ? { past: history.past.slice(0, -1), work, future: [history.work, ...history.future] }
    : history;
}

export function redone(history: History): History {
  const [work, ...future] = history.future;
  return work ? { past: [...history.past, history.work], work, future } : history;
}
