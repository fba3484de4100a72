// Reads the engine, the licences and the variants' pictures out of the page.

import { unpack } from "./unpack";
import { scriptAddress } from "./worker-client";

declare const COMPILER_SOURCE: string;

function elementsOf(name: string): Element[] {
  return [...document.querySelectorAll(`script[data-packed=${name}]`)];
}

function piecesOf(name: string): string[] {
  return elementsOf(name).map((element) => element.textContent);
}

export function embedded(name: "licences" | "variant-pictures"): Response {
  return unpack(piecesOf(name));
}

/** Compiles the engine's WebAssembly, once for all the workers. */
export function compileEngine(): Promise<WebAssembly.Module> {
  const worker = new Worker(scriptAddress(COMPILER_SOURCE));
  worker.postMessage(piecesOf("engine"));
  for (const element of elementsOf("engine")) element.remove();
  return new Promise<WebAssembly.Module>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) =>
      typeof data === "string" ? reject(new Error(data)) : resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  }).finally(() => worker.terminate());
}
