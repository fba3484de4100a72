// The worker's entry point. It runs the engine, one call at a time, so that the page never blocks.

import { zipSync } from "fflate";

import {
  Engine,
  fileKind,
  initSync,
  type Opened,
  type Output,
  readTemplate,
} from "../../dist/engine/engine.js";
import type {
  Bytes,
  Call,
  Calls,
  NameList,
  OpenedRecord,
  Outcome,
  Outline,
  OutputFile,
  Diagnostic,
  FileKind,
  PrintingStep,
  RecordSettings,
  Summary,
} from "./protocol";
import { Monitor } from "./monitor";
import { baseName } from "./paths";

/** The engine calls the global `monitor`. */
const scope = globalThis as unknown as { monitor: Monitor };

let engine: Engine;
let book: number | undefined;
let outputs: OutputFile[] | undefined;

/** Copies a file out of the engine's memory. */
function takeFile(output: Output): OutputFile {
  const file = { name: output.name, bytes: output.bytes as Bytes };
  output.free();
  return file;
}

function takeRecord(opened: Opened): OpenedRecord {
  const settings = JSON.parse(opened.settings) as RecordSettings;
  const files = new Map(opened.files.map(takeFile).map(({ name, bytes }) => [name, bytes]));
  const record = opened.record as Bytes;
  opened.free();
  return { ...settings, files, record };
}

function outputFiles(): OutputFile[] {
  return (outputs ??= engine.outputs().map(takeFile));
}

const calls: Calls = {
  start(module) {
    initSync({ module });
    engine = Engine.start();
  },
  setFile: (name, bytes) => engine.setFile(name, bytes),
  build(id, request, record, timeLimit) {
    scope.monitor = new Monitor(timeLimit);
    try {
      const summary = JSON.parse(engine.build(JSON.stringify(request), record)) as Summary;
      book = id;
      outputs = undefined;
      return { summary, record: engine.record() as Bytes | undefined };
    } catch (thrown) {
      if (scope.monitor.hasStopped) return null;
      throw thrown;
    }
  },
  draw({ book: wanted, part, page, pixels, design }) {
    if (wanted !== book) return null;
    const png = pixels === undefined ? undefined : engine.thumbnail(part, page, pixels);
    const bytes = (png ?? (design ? engine.coverThumbnail(design) : engine.svg(part, page))) as
      Bytes | undefined;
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
  record() {
    const file = engine.recordFile();
    return file && takeFile(file);
  },
  edit: (edit) => engine.edit(JSON.stringify(edit)) as Bytes | undefined,
  nextVolume() {
    const next = engine.nextVolume();
    return next && takeRecord(next);
  },
  openRecord(name, files) {
    // The record gets an engine of its own, so that it cannot take the open book's files for its own.
    const reader = Engine.start();
    try {
      for (const [name, bytes] of files) reader.setFile(name, bytes);
      return takeRecord(reader.openRecord(name));
    } finally {
      reader.free();
    }
  },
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
