// Large things, which the page holds as gzip in text.

import { unpacked } from "./packing";

export function embedded(holder: Element | null): Response {
  const packed = new Blob([unpacked(holder?.textContent ?? "")]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}
