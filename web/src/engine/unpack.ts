// Unpacks what the page holds gzipped and in base64.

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

/** Decodes this many characters at a time, a multiple of four, so that the reader can begin before all is unpacked. */
const PIECE = 1 << 18;

export function unpack(text: string, type = "text/plain"): Response {
  let start = 0;
  const gzipped = new ReadableStream<BufferSource>({
    pull(controller) {
      if (start < text.length) controller.enqueue(decodeBase64(text.slice(start, (start += PIECE))));
      else controller.close();
    },
  });
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}
