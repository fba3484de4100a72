// Builds a book whenever the work changes.
//
// The main worker has the last good book. It draws that book's pages, and builds the next book from the same
// puzzles. A search that would keep it busy for long goes to a second worker, which can be ended without losing
// anything. If the search succeeds, its worker becomes the main one.

import { recordOf, setRecord } from "../work/records";
import { filesOf, requestOf } from "../work/request";
import { type Work, wantsSamePuzzles } from "../work/work";
import type { Build, Calls, NameList, Outcome, Progress, Summary } from "./protocol";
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
  onBuilt: (built: BuiltBook) => void = () => {};
  private mainWorker: WorkerClient;
  private search: { worker: WorkerClient; work: Work } | null = null;
  private wanted: Work | null = null;
  private settled: Work | null = null;
  private running: Promise<void> | null = null;
  /** The work that is left after a cancel, which must not start another long search. */
  private cancelled: Work | null = null;
  /** The id of the first build since another book was opened. */
  private firstBuild = 0;
  private builds = 0;
  /** The limit grows with the book, since a large book takes long even if all its puzzles are reused. */
  private timeLimit = MIN_TIME_LIMIT;

  constructor(private readonly module: Promise<WebAssembly.Module>) {
    this.mainWorker = this.newWorker();
  }

  build(work: Work): void {
    this.wanted = work;
    const sought = this.search?.work;
    const isStillWanted = sought && wantsSamePuzzles(sought, work) && recordOf(sought) === recordOf(work);
    if (!isStillWanted) this.search?.worker.end();
    this.running ??= this.run().finally(() => (this.running = null));
  }

  /** Forgets the last book, since another has been opened. */
  forget(): void {
    this.search?.worker.end();
    this.firstBuild = this.builds + 1;
    this.settled = null;
    this.report({ built: null, problem: null });
  }

  /** Stops the running build or download. The work that is left is built only if that needs no long search. */
  cancel(left: Work): void {
    (this.search?.worker ?? this.mainWorker).end();
    this.cancelled = left;
    this.settled = null;
    if (this.status.built) return;
    this.settled = left;
    this.report({ problem: { kind: "ended" } });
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

  /** Has a file read. The call does not wait for a search, and is made again if its worker is ended meanwhile. */
  async read<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Outcome<ReturnType<Calls[Name]>>> {
    if (this.search?.worker !== this.mainWorker) {
      const outcome = await this.call(name, ...args);
      if (outcome.kind !== "ended") return outcome;
    }
    const worker = new WorkerClient(this.module, () => {});
    return worker.call(name, ...args).finally(() => worker.end());
  }

  /**
   * Finds out whether the book's settings alone give its puzzles, as a link or a command line would need. That takes
   * a whole search, which the returned function stops.
   */
  checkSeed({ id, work, summary }: BuiltBook, onChecked: (givesItsPuzzles: boolean) => void): () => void {
    const request = requestOf(work);
    const worker = new WorkerClient(this.module, () => {});
    worker.sendFiles(filesOf(work));
    if (request) {
      void worker.call("build", id, request, undefined, Infinity).then((outcome) => {
        worker.end();
        if (outcome.kind === "ended") return;
        onChecked(outcome.kind === "done" && outcome.value?.summary.fingerprint === summary.fingerprint);
      });
    }
    return () => worker.end();
  }

  /** Returns the work's list of names, or null if it cannot be read at all. Building the book then says why. */
  async readList(work: Work): Promise<NameList | null> {
    const request = requestOf(work);
    if (!this.mainWorker.isAlive) this.mainWorker = this.newWorker();
    this.mainWorker.sendFiles(filesOf(work));
    const outcome = request && (await this.call("readList", request));
    return outcome?.kind === "done" ? outcome.value : null;
  }

  /** Makes a call that may be slow, and reports its progress in the status. */
  async callWithProgress<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Outcome<ReturnType<Calls[Name]>>> {
    this.report({ isBusy: true, progress: null });
    const outcome = await this.call(name, ...args);
    this.report({ isBusy: this.running !== null, progress: null });
    return outcome;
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
    const build = (worker: WorkerClient, timeLimit: number): Promise<Outcome<Build | null>> => {
      worker.sendFiles(filesOf(work));
      return worker.call("build", id, request, recordOf(work), timeLimit);
    };
    const hasBook = this.mainWorker.isAlive && this.status.built !== null;
    if (!this.mainWorker.isAlive) this.mainWorker = this.newWorker();

    let outcome = hasBook ? await build(this.mainWorker, this.timeLimit) : null;
    if (outcome === null || (outcome.kind === "done" && outcome.value === null)) {
      if (this.wanted !== work) return;
      if (hasBook && work === this.cancelled) {
        this.settled = work;
        return this.report({ problem: { kind: "ended" } });
      }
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

  private settle(id: number, work: Work, outcome: Outcome<Build | null>): void {
    if (outcome.kind === "ended" || id < this.firstBuild) return;
    this.settled = work;
    if (outcome.kind !== "done") {
      // An error about settings that have since changed would only flicker.
      if (work === this.wanted) this.report({ problem: outcome });
    } else if (outcome.value) {
      const built = { id, work, summary: outcome.value.summary };
      setRecord(work, outcome.value.record);
      this.onBuilt(built);
      this.report({ built, problem: null });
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
