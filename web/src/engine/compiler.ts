// The entry point of a worker that unpacks and compiles the engine, while the page draws its form.

import { unpack } from "./unpack";

onmessage = ({ data }: MessageEvent<string[]>) => {
  WebAssembly.compileStreaming(unpack(data, "application/wasm"))
    .then((module) => postMessage(module))
    .catch((cause: unknown) => postMessage(String(cause)));
};
