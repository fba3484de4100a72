// Unpacks the engine, the licences and the variants' pictures, which the page holds gzipped and in base64.

import type { Bytes } from "./protocol";

/** Browsers from 2025 on have this decoder, which is much faster than `atob`. */
const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Bytes };

function decodeBase64(text: string): Bytes {
  if (fromBase64) return fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function embedded(element: Element | null): Response {
  const gzipped = new Blob([decodeBase64(element?.textContent ?? "")]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Compiles the engine's WebAssembly, once for all the workers. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  const element = document.getElementById("engine");
  const module = embedded(element);
  element?.remove();
  return WebAssembly.compile(await module.arrayBuffer());
}
