// The engine's WebAssembly.

import { embedded } from "./embedded";

/** Compiled once, for all the workers. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  const holder = document.getElementById("engine");
  const module = embedded(holder);
  holder?.remove();
  return WebAssembly.compile(await module.arrayBuffer());
}
