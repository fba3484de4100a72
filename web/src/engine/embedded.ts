// Reads the engine, the licences and the variants' pictures out of the page.

import { unpack } from "./unpack";
import { scriptAddress } from "./worker-client";

declare const COMPILER_SOURCE: string;

export function embedded(element: Element | null): Response {
  return unpack(element?.textContent ?? "");
}

/** Compiles the engine's WebAssembly, once for all the workers. */
export function compileEngine(): Promise<WebAssembly.Module> {
  const element = document.getElementById("engine");
  const worker = new Worker(scriptAddress(COMPILER_SOURCE));
  worker.postMessage(element?.textContent);
  element?.remove();
  return new Promise<WebAssembly.Module>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) =>
      typeof data === "string" ? reject(new Error(data)) : resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  }).finally(() => worker.terminate());
}
