// Runs the engine's errands on helper workers, one for each core. A helper holds no book, so it can be ended at any
// time.

import type { Bytes, Outcome } from "./protocol";
import { WorkerClient } from "./worker-client";

/** Each helper has its own copy of the engine's data, and one worker must put all their findings together. */
const MAX_HELPERS = 16;
const HELPERS = Math.min(navigator.hardwareConcurrency || 1, MAX_HELPERS);
/**
 * A round begins with this many helpers, and gets the others only if it lasts. That leaves a core to draw the first
 * pages, and for the browser to optimise the engine.
 */
const FIRST_HELPERS = Math.max(1, Math.min(HELPERS - 1, 4));
const MILLISECONDS_BEFORE_MORE_HELPERS = 200;
/** A helper gets as many errands at once as take about this long, since each message has its cost. */
const MILLISECONDS_PER_CALL = 60;
/** A helper that has had no work for this long is ended, which frees its memory. */
const MILLISECONDS_TO_KEEP = 30_000;

/** Keeps the helpers that are between rounds. */
export class Helpers {
  private readonly idle: WorkerClient[] = [];
  private ending: ReturnType<typeof setTimeout> | undefined;

  /** The first helpers start at once, so that the first book need not wait for them. */
  constructor(private readonly module: Promise<WebAssembly.Module>) {
    for (let count = 0; count < FIRST_HELPERS; count++) this.giveBack(new WorkerClient(module));
  }

  get idleCount(): number {
    return this.idle.length;
  }

  take(): WorkerClient {
    return this.idle.shift() ?? new WorkerClient(this.module);
  }

  giveBack(helper: WorkerClient): void {
    if (helper.isAlive && this.idle.length < HELPERS) this.idle.push(helper);
    else helper.end();
    clearTimeout(this.ending);
    this.ending = setTimeout(() => this.idle.splice(0).forEach((it) => it.end()), MILLISECONDS_TO_KEEP);
  }
}

/** Deals one list of errands out to the helpers, in order. */
export class Round {
  /** Settles when no helper is at work any more. It fails only if a helper has crashed. */
  readonly finished: Promise<Outcome<void>>;
  /** The number of errands that are done. */
  done = 0;
  /** The index of the next errand to deal out. */
  private next = 0;
  /** The errands from this index on are not needed. */
  private end: number;
  /** The helpers that are at work, each with the index of the first errand that it has in hand. */
  private readonly busy = new Map<WorkerClient, number>();
  private outcome: Outcome<void> = { kind: "done", value: undefined };
  private finish: (outcome: Outcome<void>) => void = () => {};

  constructor(
    private readonly helpers: Helpers,
    private readonly errands: readonly Bytes[],
    private readonly onFindings: (findings: readonly Bytes[]) => void,
  ) {
    this.end = errands.length;
    this.finished = new Promise((resolve) => (this.finish = resolve));
    this.employ(Math.max(FIRST_HELPERS, helpers.idleCount));
    setTimeout(() => this.employ(HELPERS), MILLISECONDS_BEFORE_MORE_HELPERS);
  }

  /** Deals out no more errands, and lets the helpers finish those in hand. */
  pause(): void {
    this.dropFrom(this.next);
  }

  stop(): void {
    this.dropFrom(0);
  }

  private dropFrom(end: number): void {
    this.end = Math.min(this.end, end);
    for (const [helper, first] of this.busy) if (first >= this.end) helper.end();
  }

  private employ(helpers: number): void {
    while (this.busy.size < helpers && this.next < this.end) void this.keepBusy(this.helpers.take());
  }

  private async keepBusy(helper: WorkerClient): Promise<void> {
    for (let atOnce = 1; this.next < this.end;) {
      // Towards the end the portions shrink, so that all the helpers finish together.
      const count = Math.min(atOnce, Math.ceil((this.end - this.next) / (2 * HELPERS)));
      const [first, began] = [this.next, performance.now()];
      this.next += count;
      this.busy.set(helper, first);
      const outcome = await helper.call("runErrands", this.errands.slice(first, first + count));
      if (outcome.kind !== "done") {
        if (outcome.kind !== "ended") {
          this.outcome = outcome;
          this.stop();
        }
        break;
      }
      const { findings, hasFailure } = outcome.value;
      if (hasFailure) this.dropFrom(first + findings.length);
      this.done += findings.length;
      this.onFindings(findings);
      const fitting = Math.floor((count * MILLISECONDS_PER_CALL) / (performance.now() - began));
      atOnce = Math.max(1, Math.min(2 * count, fitting));
    }
    this.busy.delete(helper);
    this.helpers.giveBack(helper);
    if (this.busy.size === 0) this.finish(this.outcome);
  }
}
