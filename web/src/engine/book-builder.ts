// Builds a book whenever the work changes.
//
// The main worker has the last good book. It draws that book's pages, builds the next book from the same puzzles, and
// leaves the search for new ones to the helpers. Other work that would keep it busy for long, such as checking a large
// file, goes to a second worker, which can be ended without losing anything. If that succeeds, it becomes the main one.

import { recordOf, setRecord } from "../work/records";
import { filesOf, requestOf } from "../work/request";
import { type Work, wantsSamePuzzles } from "../work/work";
import { watchFirstPages } from "./first-pages";
import { Helpers } from "./helpers";
import type {
  Build,
  Bytes,
  Calls,
  Drawing,
  NameList,
  OpenedRecord,
  Outcome,
  Progress,
  Summary,
} from "./protocol";
import { Search } from "./search";
import { WorkerClient } from "./worker-client";

/** A build may always keep the main worker from drawing pages for this many milliseconds. */
const MIN_TIME_LIMIT = 1500;

export interface BuiltBook {
  readonly id: number;
  readonly work: Work;
  readonly summary: Summary;
}

export type Problem = Exclude<Outcome<never>, { kind: "done" }>;

export interface Status {
  readonly built: BuiltBook | null;
  /** The beginning of the book that is being searched for. It is provisional, and is only ever shown. */
  readonly firstPages: BuiltBook | null;
  readonly isBusy: boolean;
  readonly progress: Progress | null;
  readonly problem: Problem | null;
}

/** The outcome of a build that has reached its time limit. */
const TOO_SLOW: Outcome<Build | null> = { kind: "done", value: null };

function isTooSlow(outcome: Outcome<Build | null>): boolean {
  return outcome.kind === "done" && outcome.value === null;
}

/** A search that is under way. */
interface Underway {
  readonly search: Search;
  /** The work that it is for. The search for a next volume has none. */
  readonly work?: Work;
  /** The lead worker, if its passes have no time limit, so that only ending it can stop them. */
  unlimited?: WorkerClient;
}

export class BookBuilder {
  status: Status = { built: null, firstPages: null, isBusy: true, progress: null, problem: null };
  onChange: (status: Status) => void = () => {};
  onBuilt: (built: BuiltBook) => void = () => {};
  private mainWorker: WorkerClient;
  private readonly helpers: Helpers;
  private underway: Underway | null = null;
  /** The findings of a search that was paused for a change of look, from which the next one starts. */
  private findings: Bytes[] = [];
  /** The worker that can draw the first pages. */
  private firstPagesWorker: WorkerClient | null = null;
  /** The search for a next volume, which a build must wait for, since a worker leads one search at a time. */
  private sequel: Promise<unknown> | null = null;
  private wanted: Work | null = null;
  private settled: Work | null = null;
  private running: Promise<void> | null = null;
  /** The work that is left after a cancel, which must not start another long search. */
  private cancelled: Work | null = null;
  /** The id of the first build since another book was opened. */
  private firstBuild = 0;
  private builds = 0;
  /** Each of these abandons a wait for the finished book. */
  private waits: (() => void)[] = [];
  /** The limit grows with the book, since a large book takes long even if all its puzzles are reused. */
  private timeLimit = MIN_TIME_LIMIT;

  constructor(private readonly module: Promise<WebAssembly.Module>) {
    this.mainWorker = this.newWorker();
    this.helpers = new Helpers(module);
  }

  build(work: Work): void {
    if (this.wanted && !wantsSamePuzzles(this.wanted, work)) this.abandonWaits();
    this.wanted = work;
    const sought = this.underway?.work;
    if (sought && sought !== work) {
      const isStillWanted = wantsSamePuzzles(sought, work) && recordOf(sought) === recordOf(work);
      // After a change of look the search starts again from its findings, so that the first pages follow.
      if (!isStillWanted) this.stopSearch();
      else this.pauseSearch();
    }
    this.running ??= this.run().finally(() => (this.running = null));
  }

  /** Forgets the last book, since another has been opened. */
  forget(): void {
    this.abandonWaits();
    if (this.underway?.work) this.stopSearch();
    this.firstBuild = this.builds + 1;
    this.settled = null;
    this.report({ built: null, firstPages: null, problem: null });
  }

  /** Stops the running build or download. The work that is left is built only if that needs no long search. */
  cancel(left: Work): void {
    this.abandonWaits();
    if (this.underway) this.stopSearch();
    else this.mainWorker.end();
    this.report({ firstPages: null });
    this.cancelled = left;
    this.settled = null;
    if (this.status.built) return;
    this.settled = left;
    this.report({ problem: { kind: "ended" } });
  }

  /**
   * Waits for the book of the current work, and returns null if that is refused. If the visitor cancels it or asks for
   * other puzzles meanwhile, the wait is abandoned, since whatever book follows is not the one that was meant.
   */
  async finished(): Promise<BuiltBook | "abandoned" | null> {
    const abandoned = new Promise<"abandoned">((resolve) => this.waits.push(() => resolve("abandoned")));
    while (this.running) if (await Promise.race([abandoned, this.running])) return "abandoned";
    this.waits = [];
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

  draw(drawing: Drawing): Promise<Outcome<Blob | null>> {
    const worker = drawing.book === this.status.firstPages?.id ? this.firstPagesWorker : null;
    return (worker ?? this).call("draw", drawing);
  }

  /** Has a file read. The call does not wait for a search, and is made again if its worker is ended meanwhile. */
  async read<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Outcome<ReturnType<Calls[Name]>>> {
    if (this.underway?.unlimited !== this.mainWorker) {
      const outcome = await this.call(name, ...args);
      if (outcome.kind !== "ended") return outcome;
    }
    const worker = new WorkerClient(this.module);
    return worker.call(name, ...args).finally(() => worker.end());
  }

  /**
   * Finds out whether the book's settings alone give its puzzles, as a link or a command line would need. That takes
   * a whole search, which the returned function stops.
   */
  checkSeed({ id, work, summary }: BuiltBook, onChecked: (givesItsPuzzles: boolean) => void): () => void {
    const request = requestOf(work);
    const [worker, search] = [new WorkerClient(this.module), new Search(this.helpers)];
    worker.sendFiles(filesOf(work));
    if (request) {
      void search
        .run(worker, (minStep) => worker.call("build", id, request, undefined, Infinity, minStep))
        .then((outcome) => {
          worker.end();
          if (outcome.kind === "ended") return;
          onChecked(outcome.kind === "done" && outcome.value?.summary.fingerprint === summary.fingerprint);
        });
    }
    return () => {
      search.stop();
      worker.end();
    };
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
  callWithProgress<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Outcome<ReturnType<Calls[Name]>>> {
    return this.withProgress(() => this.call(name, ...args));
  }

  /** Makes the next volume of the book that `finished` has just given. */
  nextVolume(): Promise<Outcome<OpenedRecord | undefined>> {
    if (this.underway) return Promise.resolve({ kind: "ended" });
    const [worker, search] = [this.mainWorker, this.newSearch()];
    this.underway = { search, unlimited: worker };
    const next = this.withProgress(() => search.run(worker, (minStep) => worker.call("nextVolume", minStep)));
    this.sequel = next.finally(() => (this.underway = this.sequel = null));
    return next;
  }

  private async withProgress<Value>(work: () => Promise<Value>): Promise<Value> {
    this.report({ isBusy: true, progress: null });
    const value = await work();
    this.report({ isBusy: this.running !== null, progress: null });
    return value;
  }

  private async run(): Promise<void> {
    this.report({ isBusy: true, progress: null });
    if (this.sequel) await this.sequel;
    while (this.wanted && this.wanted !== this.settled) await this.attempt(this.wanted);
    this.report({ isBusy: false, firstPages: null, progress: null });
  }

  private async attempt(work: Work): Promise<void> {
    const request = requestOf(work);
    if (!request) {
      this.settled = work;
      this.report({ problem: null });
      return;
    }
    const id = ++this.builds;
    const record = recordOf(work);
    const search = this.newSearch();
    const underway: Underway = (this.underway = { search, work });
    const build = async (worker: WorkerClient, timeLimit: number): Promise<Outcome<Build | null>> => {
      worker.sendFiles(filesOf(work));
      const stopWatching = this.showFirstPages(work, search, worker);
      const outcome = await search.run(worker, (minStep) =>
        worker.call("build", id, request, record, timeLimit, minStep),
      );
      stopWatching();
      return outcome;
    };
    const hasBook = this.mainWorker.isAlive && this.status.built !== null;
    if (!this.mainWorker.isAlive) this.mainWorker = this.newWorker();
    const mustBeQuick = hasBook && work === this.cancelled;
    const deadline = mustBeQuick ? setTimeout(() => search.stop(), this.timeLimit) : undefined;

    const began = performance.now();
    let outcome = hasBook ? await build(this.mainWorker, this.timeLimit) : TOO_SLOW;
    if (isTooSlow(outcome) && this.wanted === work && !mustBeQuick) {
      const worker = (underway.unlimited = hasBook ? this.newWorker() : this.mainWorker);
      outcome = await build(worker, Infinity);
      const spareWorker = outcome.kind === "done" ? this.mainWorker : worker;
      if (hasBook) spareWorker.end();
      if (outcome.kind === "done") this.mainWorker = worker;
    }
    clearTimeout(deadline);
    this.underway = null;
    if (outcome.kind === "done" && outcome.value && (underway.unlimited || search.findings.length > 0)) {
      this.timeLimit = Math.max(MIN_TIME_LIMIT, (performance.now() - began) / 3);
    }
    if (mustBeQuick && this.wanted === work && (outcome.kind === "ended" || isTooSlow(outcome))) {
      this.settled = work;
      this.report({ problem: { kind: "ended" } });
    } else this.settle(id, work, outcome);
  }

  private abandonWaits(): void {
    for (const abandon of this.waits.splice(0)) abandon();
  }

  private newSearch(): Search {
    const { findings } = this;
    this.findings = [];
    return new Search(this.helpers, (progress) => this.report({ progress }), findings);
  }

  private pauseSearch(): void {
    this.underway?.search.pause();
    this.findings = this.underway?.search.findings ?? [];
  }

  private stopSearch(): void {
    const { search, unlimited } = this.underway ?? {};
    if (!search?.isInARound) unlimited?.end();
    search?.stop();
    this.findings = [];
  }

  /** Keeps the search's first pages in the status, and returns a function that ends this. */
  private showFirstPages(work: Work, search: Search, worker: WorkerClient): () => void {
    const isUrgent = this.status.built === null || this.status.firstPages !== null;
    const show = (id: number, summary: Summary): void => {
      if (id < this.firstBuild || work !== this.wanted) return;
      this.firstPagesWorker = worker;
      this.report({ firstPages: { id, work, summary } });
    };
    return watchFirstPages(search, worker, isUrgent, () => ++this.builds, show);
  }

  private settle(id: number, work: Work, outcome: Outcome<Build | null>): void {
    if (outcome.kind === "ended" || isTooSlow(outcome) || id < this.firstBuild) return;
    this.settled = work;
    if (outcome.kind !== "done") {
      // An error about settings that have since changed would only flicker.
      if (work === this.wanted) this.report({ problem: outcome });
    } else if (outcome.value) {
      const built = { id, work, summary: outcome.value.summary };
      setRecord(work, outcome.value.record);
      this.onBuilt(built);
      this.report({ built, firstPages: null, problem: null });
    }
  }

  private newWorker(): WorkerClient {
    return new WorkerClient(this.module, (progress) => {
      if (this.underway) this.underway.search.report(progress);
      else this.report({ progress });
    });
  }

  private report(changes: Partial<Status>): void {
    this.status = { ...this.status, ...changes };
    this.onChange(this.status);
  }
}
