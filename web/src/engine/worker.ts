// The worker's entry point. It runs the engine, one call at a time, so that the page never blocks.

import { zipSync } from "fflate";

import {
  Engine,
  fileKind,
  initSync,
  type Opened,
  type Output,
  readTemplate,
  runErrand,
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
  Pass,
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
let firstPages: number | undefined;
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

/** Returns the errands that the engine has stopped for, or else the value that it has finished with. */
function passWith<Value>(value: Value): Pass<Value> {
  const round = engine.takeRound();
  if (!round) return { kind: "finished", value };
  const errands: Bytes[] = [];
  for (let errand = round.nextErrand(); errand; errand = round.nextErrand()) errands.push(errand as Bytes);
  const progress = round.total > 0 ? { task: "puzzles", done: round.done, total: round.total } : null;
  round.free();
  return { kind: "waiting", errands, progress };
}

function pictureOf(bytes: Uint8Array | undefined, type = "image/svg+xml"): Blob | null {
  return bytes ? new Blob([bytes as Bytes], { type }) : null;
}

const calls: Calls = {
  start(module) {
    initSync({ module });
    engine = Engine.start();
  },
  setFile: (name, bytes) => engine.setFile(name, bytes),
  beginSearch: () => engine.beginSearch(),
  addFindings: (findings) => findings.forEach((one) => engine.addFindings(one)),
  runErrands(errands) {
    const findings: Bytes[] = [];
    const hasFailure = errands.some((errand) => {
      const done = runErrand(errand);
      const { hasFailure } = done;
      findings.push(done.findings as Bytes);
      done.free();
      return hasFailure;
    });
    return { findings, hasFailure };
  },
  build(id, request, record, timeLimit, minStep) {
    scope.monitor = new Monitor(timeLimit);
    try {
      const summary = engine.build(JSON.stringify(request), record, minStep);
      if (summary === undefined) return passWith(null);
      book = id;
      outputs = undefined;
      return passWith({
        summary: JSON.parse(summary) as Summary,
        record: engine.record() as Bytes | undefined,
      });
    } catch (thrown) {
      if (scope.monitor.hasStopped) return passWith(null);
      throw thrown;
    }
  },
  firstPages(id, maxPuzzles) {
    const summary = engine.firstPages(maxPuzzles);
    if (summary === undefined) return null;
    firstPages = id;
    return JSON.parse(summary) as Summary;
  },
  draw({ book: wanted, part, page, pixels, design }) {
    if (wanted === firstPages) return pictureOf(engine.firstPageSvg(page));
    if (wanted !== book) return null;
    const png = pixels === undefined ? undefined : engine.thumbnail(part, page, pixels);
    if (png) return pictureOf(png, "image/png");
    return pictureOf(design ? engine.coverThumbnail(design) : engine.svg(part, page));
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
  nextVolume(minStep) {
    const next = engine.nextVolume(minStep);
    return passWith(next && takeRecord(next));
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
