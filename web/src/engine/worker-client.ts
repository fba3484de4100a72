// The page's handle on one worker. A page that was opened from a file shares no memory with its workers, so the only
// way to stop one is to end it.

import type { Bytes, Call, Calls, Outcome, Progress, Reply } from "./protocol";

declare const WORKER_SOURCE: string;

export function scriptAddress(source: string): string {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

const source = scriptAddress(WORKER_SOURCE);

export class WorkerClient {
  private readonly worker = new Worker(source);
  private readonly started: Promise<void>;
  /** The callbacks of unanswered calls. The worker answers in the order of the calls. */
  private readonly waiting: ((outcome: Outcome<never>) => void)[] = [];
  private files: ReadonlyMap<string, Bytes> = new Map();
  private finalOutcome: Outcome<never> | undefined;

  constructor(module: Promise<WebAssembly.Module>, onProgress: (progress: Progress) => void = () => {}) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "progress") onProgress(data.progress);
      else if (data.kind === "crashed") this.end(data);
      else this.waiting.shift()?.(data as Outcome<never>);
    };
    this.worker.onerror = (event) => this.end({ kind: "crashed", cause: event.message });
    this.started = module.then(
      (compiled) => void this.post({ name: "start", args: [compiled] }),
      (cause) => this.end({ kind: "crashed", cause: String(cause) }),
    );
  }

  get isAlive(): boolean {
    return this.finalOutcome === undefined;
  }

  async call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Outcome<ReturnType<Calls[Name]>>> {
    await this.started;
    return this.post({ name, args });
  }

  /** Sends the worker only the files that have changed, since a file can be large. */
  sendFiles(files: ReadonlyMap<string, Bytes>): void {
    for (const name of new Set([...this.files.keys(), ...files.keys()])) {
      if (files.get(name) !== this.files.get(name)) void this.call("setFile", name, files.get(name));
    }
    this.files = files;
  }

  end(finalOutcome: Outcome<never> = { kind: "ended" }): void {
    this.finalOutcome ??= finalOutcome;
    this.worker.terminate();
    for (const answer of this.waiting.splice(0)) answer(this.finalOutcome);
  }

  private post(call: Call): Promise<Outcome<never>> {
    if (this.finalOutcome) return Promise.resolve(this.finalOutcome);
    this.worker.postMessage(call);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
