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

/** Decodes one piece at a time, so that the reader can begin before all is unpacked. */
export function unpack(pieces: readonly string[], type = "text/plain"): Response {
  const left = pieces.values();
  const gzipped = new ReadableStream<BufferSource>({
    pull(controller) {
      const { done, value } = left.next();
      if (done) controller.close();
      else controller.enqueue(decodeBase64(value));
    },
  });
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}
