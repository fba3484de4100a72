// Builds a book whenever the work changes.
//
// The main worker has the last good book. It draws that book's pages, and builds the next book from the same
// puzzles. A search that would keep it busy for long goes to a second worker, which can be ended without losing
// anything. If the search succeeds, its worker becomes the main one.

import { filesOf, requestOf } from "../work/request";
import { type Work, wantsSamePuzzles } from "../work/work";
import type { Calls, NameList, Outcome, Progress, Summary } from "./protocol";
import { Thread } from "./thread";

/** A search may always keep the main worker from drawing pages for this many milliseconds. */
const LEAST_PATIENCE = 1500;

export interface Made {
  readonly id: number;
  readonly work: Work;
  readonly summary: Summary;
}

export type Problem = Exclude<Outcome<never>, { kind: "done" }>;

export interface Status {
  readonly made: Made | null;
  readonly isBusy: boolean;
  readonly progress: Progress | null;
  readonly problem: Problem | null;
}

export class Studio {
  status: Status = { made: null, isBusy: true, progress: null, problem: null };
  onChange: (status: Status) => void = () => {};
  private holder: Thread;
  private searcher: { thread: Thread; work: Work } | null = null;
  private wanted: Work | null = null;
  private settled: Work | null = null;
  private running: Promise<void> | null = null;
  private builds = 0;
  /** The limit grows with the book, since a large book takes long even if all its puzzles are reused. */
  private patience = LEAST_PATIENCE;

  constructor(private readonly module: Promise<WebAssembly.Module>) {
    this.holder = this.newThread();
  }

  want(work: Work): void {
    this.wanted = work;
    if (this.searcher && !wantsSamePuzzles(this.searcher.work, work)) this.searcher.thread.end();
    this.running ??= this.run().finally(() => (this.running = null));
  }

  /** Stops the running build. If it ran in the main worker, the last good book is built again. */
  cancel(): void {
    if (this.searcher) {
      this.searcher.thread.end();
    } else {
      this.holder.end();
      this.settled = null;
    }
    if (this.status.made) {
      this.want(this.status.made.work);
    } else {
      this.settled = this.wanted;
      this.report({ problem: { kind: "ended" } });
    }
  }

  /** Waits for the book of the current work, and returns null if that is refused. */
  async finished(): Promise<Made | null> {
    while (this.running) await this.running;
    const { made } = this.status;
    return made?.work === this.wanted ? made : null;
  }

  /** Makes a quick call to the main worker, without changing the status. */
  ask<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Outcome<ReturnType<Calls[Name]>>> {
    if (!this.holder.isAlive) this.holder = this.newThread();
    return this.holder.call(name, ...args);
  }

  /** Returns the work's list of names, or null if it cannot be read at all. Building the book then says why. */
  async readList(work: Work): Promise<NameList | null> {
    const request = requestOf(work);
    if (!this.holder.isAlive) this.holder = this.newThread();
    this.holder.handOver(filesOf(work));
    const outcome = request && (await this.ask("readList", request));
    return outcome?.kind === "done" ? outcome.value : null;
  }

  /** Makes a call that may be slow or fail, and reports its progress and its error in the status. */
  async produce<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]> | undefined> {
    this.report({ isBusy: true, progress: null });
    const outcome = await this.ask(name, ...args);
    this.report({ isBusy: this.running !== null, progress: null });
    if (outcome.kind === "done") return outcome.value;
    if (outcome.kind !== "ended") this.report({ problem: outcome });
    return undefined;
  }

  private async run(): Promise<void> {
    this.report({ isBusy: true, progress: null });
    while (this.wanted && this.wanted !== this.settled) await this.attempt(this.wanted);
    this.report({ isBusy: false, progress: null });
  }

  private async attempt(work: Work): Promise<void> {
    const request = requestOf(work);
    if (!request) {
      this.settled = work;
      this.report({ problem: null });
      return;
    }
    const id = ++this.builds;
    const build = (thread: Thread, patience: number): Promise<Outcome<Summary | null>> => {
      thread.handOver(filesOf(work));
      return thread.call("build", id, request, patience);
    };
    const isHolding = this.holder.isAlive && this.status.made !== null;
    if (!this.holder.isAlive) this.holder = this.newThread();

    let outcome = isHolding ? await build(this.holder, this.patience) : null;
    if (outcome === null || (outcome.kind === "done" && outcome.value === null)) {
      if (this.wanted !== work) return;
      const thread = isHolding ? this.newThread() : this.holder;
      const began = performance.now();
      this.searcher = { thread, work };
      outcome = await build(thread, Infinity);
      this.searcher = null;
      const loser = outcome.kind === "done" ? this.holder : thread;
      if (isHolding) loser.end();
      if (outcome.kind === "done") {
        this.holder = thread;
        this.patience = Math.max(LEAST_PATIENCE, (performance.now() - began) / 3);
      }
    }
    this.settle(id, work, outcome);
  }

  private settle(id: number, work: Work, outcome: Outcome<Summary | null>): void {
    if (outcome.kind === "ended") return;
    this.settled = work;
    if (outcome.kind !== "done") {
      // An error about settings that have since changed would only flicker.
      if (work === this.wanted) this.report({ problem: outcome });
    } else if (outcome.value) {
      this.report({ made: { id, work, summary: outcome.value }, problem: null });
    }
  }

  private newThread(): Thread {
    return new Thread(this.module, (progress) => this.report({ progress }));
  }

  private report(news: Partial<Status>): void {
    this.status = { ...this.status, ...news };
    this.onChange(this.status);
  }
}
