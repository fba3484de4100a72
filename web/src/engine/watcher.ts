// Runs in the worker. It reports the engine's progress, and stops a search that would pass its time limit.

import type { Progress, Reply } from "./protocol";

const MILLISECONDS_BETWEEN_REPORTS = 80;
/** Before this many milliseconds, too little is done to estimate how long the rest will take. */
const MILLISECONDS_TO_JUDGE = 250;
/** A task that has finished nothing yet is assumed to have done this share of its work. */
const LEAST_SHARE = 0.25;

export class Watcher {
  hasStopped = false;
  panic: string | undefined;
  private readonly began = performance.now();
  private reported = -Infinity;
  private share = LEAST_SHARE;

  constructor(private readonly patience = Infinity) {}

  working(task: string, done: number, total: number): void {
    this.share = done > 0 ? done / total : LEAST_SHARE;
    const now = performance.now();
    if (now - this.reported >= MILLISECONDS_BETWEEN_REPORTS) {
      this.reported = now;
      const progress: Progress = { task, done, total };
      postMessage({ kind: "progress", progress } satisfies Reply);
    }
  }

  shouldStop(): boolean {
    if (this.patience === Infinity) return false;
    const spent = performance.now() - this.began;
    this.hasStopped ||= spent > MILLISECONDS_TO_JUDGE && spent / this.share > this.patience;
    return this.hasStopped;
  }

  panicked(message: string): void {
    this.panic = message;
  }
}
