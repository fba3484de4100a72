// Sees one search through. The lead worker makes a pass at the work, which ends in errands. The helpers do those, and
// the lead makes another pass with their findings, until it is finished.

import { type Helpers, Round } from "./helpers";
import { MILLISECONDS_BETWEEN_REPORTS } from "./monitor";
import type { Bytes, Outcome, Pass, Progress } from "./protocol";
import type { WorkerClient } from "./worker-client";

/** After this many rounds in a row that took less time than their passes, the lead does small steps by itself. */
const MAX_WASTEFUL_ROUNDS = 3;
const SMALL_STEP = 16;

export class Search {
  /** Is called whenever more errands are done, with their number and that of the round's others. */
  onFindings: (done: number, left: number) => void = () => {};
  /** The worker that has the findings, and makes the passes. */
  private lead: WorkerClient | null = null;
  private round: Round | null = null;
  private isOver = false;
  /** The number of findings that the lead has been sent. */
  private sent = 0;
  /** The highest count of puzzles so far. Each pass counts from the start again, which the visitor must not see. */
  private furthest: Progress | null = null;
  private reported = -Infinity;

  /** `findings` may come from another search, since an errand's result is the same in any book. */
  constructor(
    private readonly helpers: Helpers,
    private readonly onProgress: (progress: Progress) => void = () => {},
    readonly findings: Bytes[] = [],
  ) {}

  /** Returns whether the helpers are at work, so that the lead is free. */
  get isInARound(): boolean {
    return this.round !== null;
  }

  /** Returns the share of the puzzles that is done, from 0 to 1. */
  get share(): number {
    return this.furthest ? this.furthest.done / this.furthest.total : 0;
  }

  /** Makes passes until the work is finished. A search can be run again with another lead, and loses nothing. */
  async run<Value>(
    lead: WorkerClient,
    pass: (minStep: number) => Promise<Outcome<Pass<Value>>>,
  ): Promise<Outcome<Value>> {
    [this.lead, this.sent] = [lead, 0];
    void lead.call("beginSearch");
    for (let wasteful = 0; !this.isOver;) {
      const began = performance.now();
      this.sendFindings();
      const outcome = await pass(wasteful < MAX_WASTEFUL_ROUNDS ? 1 : SMALL_STEP);
      if (outcome.kind !== "done") return outcome;
      if (outcome.value.kind === "finished") return { kind: "done", value: outcome.value.value };
      if (this.isOver) break;

      const passed = performance.now();
      const helped = await this.runRound(outcome.value.errands, outcome.value.progress);
      if (helped.kind !== "done") return helped;
      wasteful = performance.now() - passed < passed - began ? wasteful + 1 : 0;
    }
    return { kind: "ended" };
  }

  /** Ends the search once the helpers have finished the errands in hand, so that no work is lost. */
  pause(): void {
    this.isOver = true;
    this.round?.pause();
  }

  /** Ends the helpers' work at once. A pass that is under way goes on, unless the caller ends its worker. */
  stop(): void {
    this.isOver = true;
    this.round?.stop();
  }

  /** Brings the lead up to date. */
  sendFindings(): void {
    if (this.sent < this.findings.length) void this.lead?.call("addFindings", this.findings.slice(this.sent));
    this.sent = this.findings.length;
  }

  /** Passes the lead's progress on, unless it only goes over old ground. */
  report(progress: Progress): void {
    const { furthest } = this;
    if (furthest && progress.task === "checking") return;
    if (progress.task === "puzzles") {
      if (furthest?.total === progress.total && furthest.done >= progress.done) return;
      this.furthest = progress;
    }
    this.onProgress(progress);
  }

  private async runRound(errands: readonly Bytes[], goal: Progress | null): Promise<Outcome<void>> {
    const start = this.furthest?.total === goal?.total ? (this.furthest?.done ?? 0) : 0;
    const round = new Round(this.helpers, errands, (findings) => {
      this.findings.push(...findings);
      this.onFindings(round.done, errands.length - round.done);
      if (!goal || performance.now() - this.reported < MILLISECONDS_BETWEEN_REPORTS) return;
      this.reported = performance.now();
      this.report({ ...goal, done: start + Math.floor(((goal.done - start) * round.done) / errands.length) });
    });
    if (goal) this.report({ ...goal, done: start });
    this.round = round;
    return round.finished.finally(() => (this.round = null));
  }
}
