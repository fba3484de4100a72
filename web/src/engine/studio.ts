// Keeps a book made for the work in hand.
//
// One worker, the holder, has the last good book: it draws the pages, and makes the next book from the same
// puzzles. A search that would keep it long goes to a second worker, which can be ended with nothing lost,
// and which becomes the holder if it succeeds.

import { filesOf, requestOf } from "../work/request";
import { type Work, wantsSamePuzzles } from "../work/work";
import type { Calls, NameList, Outcome, Progress, Summary } from "./protocol";
import { Thread } from "./thread";

/** In milliseconds: how long a search may keep the holder from drawing pages. */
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
  /** A large book takes long even where all its puzzles are reused. */
  private patience = LEAST_PATIENCE;

  constructor(private readonly module: Promise<WebAssembly.Module>) {
    this.holder = this.newThread();
  }

  want(work: Work): void {
    this.wanted = work;
    if (this.searcher && !wantsSamePuzzles(this.searcher.work, work)) this.searcher.thread.end();
    this.running ??= this.run().finally(() => (this.running = null));
  }

  /** Ends the long work. The last good book is made again, if its holder was the one at work. */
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

  /** The book for the work in hand, once it is made; or null if it is refused. */
  async finished(): Promise<Made | null> {
    while (this.running) await this.running;
    const { made } = this.status;
    return made?.work === this.wanted ? made : null;
  }

  /** For what takes no time to speak of. */
  ask<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Outcome<ReturnType<Calls[Name]>>> {
    if (!this.holder.isAlive) this.holder = this.newThread();
    return this.holder.call(name, ...args);
  }

  /** Gives null if the work's list of names cannot be read at all. Making the book then says why. */
  async readList(work: Work): Promise<NameList | null> {
    const request = requestOf(work);
    if (!this.holder.isAlive) this.holder = this.newThread();
    this.holder.handOver(filesOf(work));
    const outcome = request && (await this.ask("readList", request));
    return outcome?.kind === "done" ? outcome.value : null;
  }

  /** For what may take long, or be refused: the page hears of both. */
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
      // A refusal of what is no longer asked for would only flicker.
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
