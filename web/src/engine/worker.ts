// The worker's entry point. It runs the engine, one call at a time, so that the page never blocks.

import { zipSync } from "fflate";

import { Engine, initSync, fileKind, readTemplate } from "../../dist/engine/engine.js";
import type {
  Bytes,
  Call,
  Calls,
  NameList,
  Outcome,
  Outline,
  OutputFile,
  Diagnostic,
  FileKind,
  PrintingStep,
  Summary,
} from "./protocol";
import { Monitor } from "./monitor";

/** The engine calls the global `monitor`. */
const scope = globalThis as unknown as { monitor: Monitor };

let engine: Engine;
let book: number | undefined;
let outputs: OutputFile[] | undefined;

function outputFiles(): OutputFile[] {
  outputs ??= engine.outputs().map((output) => {
    const file = { name: output.name, bytes: output.bytes as Bytes };
    output.free();
    return file;
  });
  return outputs;
}

/** Strips the folders from a path. A template may name folders, which a download or a zip must not follow. */
function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

const calls: Calls = {
  start(module) {
    initSync({ module });
    engine = Engine.start();
  },
  setFile: (name, bytes) => engine.setFile(name, bytes),
  build(id, request, timeLimit) {
    scope.monitor = new Monitor(timeLimit);
    try {
      const summary = JSON.parse(engine.build(JSON.stringify(request))) as Summary;
      book = id;
      outputs = undefined;
      return summary;
    } catch (thrown) {
      if (scope.monitor.hasStopped) return null;
      throw thrown;
    }
  },
  draw({ book: wanted, part, page, pixels }) {
    if (wanted !== book) return null;
    const png = pixels === undefined ? undefined : engine.thumbnail(part, page, pixels);
    const bytes = (png ?? engine.svg(part, page)) as Bytes | undefined;
    return bytes ? new Blob([bytes], { type: png ? "image/png" : "image/svg+xml" }) : null;
  },
  printingSteps: (wanted) =>
    wanted === book ? (JSON.parse(engine.printingSteps()) as PrintingStep[]) : null,
  output(index) {
    const file = outputFiles()[index];
    return file && { ...file, name: baseName(file.name) };
  },
  zip() {
    const entries = new Map<string, Bytes>();
    for (const [index, { name, bytes }] of outputFiles().entries()) {
      const plain = baseName(name);
      entries.set(entries.has(plain) ? `${index + 1}-${plain}` : plain, bytes);
    }
    return zipSync(Object.fromEntries(entries), { level: 1 });
  },
  record: () => engine.record() as Bytes | undefined,
  readTemplate: (name, bytes) => JSON.parse(readTemplate(name, bytes)) as Outline,
  fileKind: (name, bytes) => JSON.parse(fileKind(name, bytes)) as FileKind,
  readList: (request) => JSON.parse(engine.readList(JSON.stringify(request))) as NameList,
};

function outcomeOf({ name, args }: Call): Outcome<unknown> {
  scope.monitor = new Monitor();
  try {
    return { kind: "done", value: (calls[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (thrown) {
    if (typeof thrown === "string") return { kind: "refused", diagnostic: JSON.parse(thrown) as Diagnostic };
    return { kind: "crashed", cause: scope.monitor.panic ?? String(thrown) };
  }
}

onmessage = (event: MessageEvent<Call>) => postMessage(outcomeOf(event.data));
