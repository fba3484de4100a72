// The engine's WebAssembly, which the page holds as gzip in text.

import { unpacked } from "./packing";

/** Compiled once, for all the workers. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  const holder = document.getElementById("engine");
  const packed = new Blob([unpacked(holder?.textContent ?? "")]);
  holder?.remove();
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
