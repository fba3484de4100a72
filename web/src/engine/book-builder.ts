// Builds a book whenever the work changes.
//
// The main worker has the last good book. It draws that book's pages, and builds the next book from the same
// puzzles. A search that would keep it busy for long goes to a second worker, which can be ended without losing
// anything. If the search succeeds, its worker becomes the main one.

import { filesOf, requestOf } from "../work/request";
import { type Work, wantsSamePuzzles } from "../work/work";
import type { Calls, NameList, Outcome, Progress, Summary } from "./protocol";
import { WorkerClient } from "./worker-client";

/** A search may always keep the main worker from drawing pages for this many milliseconds. */
const MIN_TIME_LIMIT = 1500;

export interface BuiltBook {
  readonly id: number;
  readonly work: Work;
  readonly summary: Summary;
}

export type Problem = Exclude<Outcome<never>, { kind: "done" }>;

export interface Status {
  readonly built: BuiltBook | null;
  readonly isBusy: boolean;
  readonly progress: Progress | null;
  readonly problem: Problem | null;
}

export class BookBuilder {
  status: Status = { built: null, isBusy: true, progress: null, problem: null };
  onChange: (status: Status) => void = () => {};
  private mainWorker: WorkerClient;
  private search: { worker: WorkerClient; work: Work } | null = null;
  private wanted: Work | null = null;
  private settled: Work | null = null;
  private running: Promise<void> | null = null;
  private builds = 0;
  /** The limit grows with the book, since a large book takes long even if all its puzzles are reused. */
  private timeLimit = MIN_TIME_LIMIT;

  constructor(private readonly module: Promise<WebAssembly.Module>) {
    this.mainWorker = this.newWorker();
  }

  build(work: Work): void {
    this.wanted = work;
    if (this.search && !wantsSamePuzzles(this.search.work, work)) this.search.worker.end();
    this.running ??= this.run().finally(() => (this.running = null));
  }

  /** Stops the running build. If it ran in the main worker, the last good book is built again. */
  cancel(): void {
    if (this.search) {
      this.search.worker.end();
    } else {
      this.mainWorker.end();
      this.settled = null;
    }
    if (this.status.built) {
      this.build(this.status.built.work);
    } else {
      this.settled = this.wanted;
      this.report({ problem: { kind: "ended" } });
    }
  }

  /** Waits for the book of the current work, and returns null if that is refused. */
  async finished(): Promise<BuiltBook | null> {
    while (this.running) await this.running;
    const { built } = this.status;
    return built?.work === this.wanted ? built : null;
  }

  /** Makes a quick call to the main worker, without changing the status. */
  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Outcome<ReturnType<Calls[Name]>>> {
    if (!this.mainWorker.isAlive) this.mainWorker = this.newWorker();
    return this.mainWorker.call(name, ...args);
  }

  /** Returns the work's list of names, or null if it cannot be read at all. Building the book then says why. */
  async readList(work: Work): Promise<NameList | null> {
    const request = requestOf(work);
    if (!this.mainWorker.isAlive) this.mainWorker = this.newWorker();
    this.mainWorker.sendFiles(filesOf(work));
    const outcome = request && (await this.call("readList", request));
    return outcome?.kind === "done" ? outcome.value : null;
  }

  /** Makes a call that may be slow or fail, and reports its progress and its error in the status. */
  async callWithProgress<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]> | undefined> {
    this.report({ isBusy: true, progress: null });
    const outcome = await this.call(name, ...args);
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
    const build = (worker: WorkerClient, timeLimit: number): Promise<Outcome<Summary | null>> => {
      worker.sendFiles(filesOf(work));
      return worker.call("build", id, request, timeLimit);
    };
    const hasBook = this.mainWorker.isAlive && this.status.built !== null;
    if (!this.mainWorker.isAlive) this.mainWorker = this.newWorker();

    let outcome = hasBook ? await build(this.mainWorker, this.timeLimit) : null;
    if (outcome === null || (outcome.kind === "done" && outcome.value === null)) {
      if (this.wanted !== work) return;
      const worker = hasBook ? this.newWorker() : this.mainWorker;
      const began = performance.now();
      this.search = { worker, work };
      outcome = await build(worker, Infinity);
      this.search = null;
      const spareWorker = outcome.kind === "done" ? this.mainWorker : worker;
      if (hasBook) spareWorker.end();
      if (outcome.kind === "done") {
        this.mainWorker = worker;
        this.timeLimit = Math.max(MIN_TIME_LIMIT, (performance.now() - began) / 3);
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
      this.report({ built: { id, work, summary: outcome.value }, problem: null });
    }
  }

  private newWorker(): WorkerClient {
    return new WorkerClient(this.module, (progress) => this.report({ progress }));
  }

  private report(changes: Partial<Status>): void {
    this.status = { ...this.status, ...changes };
    this.onChange(this.status);
  }
}
