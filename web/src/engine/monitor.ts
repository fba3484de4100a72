// Runs in the worker. It reports the engine's progress, and stops a search that would pass its time limit.

import type { Progress, Reply } from "./protocol";

export const MILLISECONDS_BETWEEN_REPORTS = 80;
/** Before this many milliseconds, too little is done to estimate how long the rest will take. */
const MILLISECONDS_BEFORE_ESTIMATE = 250;
/** A task that has finished nothing yet is assumed to have done this share of its work. */
const INITIAL_SHARE = 0.25;

/** The engine calls these methods from `web/engine/src/monitor.rs`, through the worker's global `monitor`. */
export class Monitor {
  hasStopped = false;
  /** The message of the engine's Rust panic, if it had one. */
  panic: string | undefined;
  private readonly began = performance.now();
  /** The time of the last report. */
  private reported = -Infinity;
  /** The share of the current task that is done, from 0 to 1. */
  private share = INITIAL_SHARE;

  constructor(private readonly timeLimit = Infinity) {}

  working(task: string, done: number, total: number): void {
    this.share = done > 0 ? done / total : INITIAL_SHARE;
    const now = performance.now();
    if (now - this.reported >= MILLISECONDS_BETWEEN_REPORTS) {
      this.reported = now;
      const progress: Progress = { task, done, total };
      postMessage({ kind: "progress", progress } satisfies Reply);
    }
  }

  /** Returns true as soon as the estimated total time passes the limit, which is in milliseconds. */
  shouldStop(): boolean {
    if (this.timeLimit === Infinity) return false;
    const spent = performance.now() - this.began;
    this.hasStopped ||= spent > MILLISECONDS_BEFORE_ESTIMATE && spent / this.share > this.timeLimit;
    return this.hasStopped;
  }

  panicked(message: string): void {
    this.panic = message;
  }
}
