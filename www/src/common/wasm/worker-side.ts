import type { Progress, Reply, Request } from "./worker.ts";

interface Glue {
  initSync(source: { module: BufferSource }): unknown;
}

/** Answers a `WasmWorker`: starts the module from the first message, then calls `functions` by name. */
export function answerCalls(glue: Glue, functions: object = glue): void {
  self.onmessage = ({ data }: MessageEvent<ArrayBuffer | Request>) => {
    if (data instanceof ArrayBuffer) glue.initSync({ module: data });
    else self.postMessage(answer(functions, data));
  };
}

/** Tells the caller's `onProgress` how much of a long call is done, from 0 to 1. */
export function reportProgress(share: number): void {
  self.postMessage({ share } satisfies Progress);
}

function answer(functions: object, { name, args }: Request): Reply {
  try {
    return { result: Reflect.get(functions, name)(...args) };
  } catch (error) {
    // Anything but a refusal may have left the module broken, so it ends the worker.
    if (!(error instanceof Error && "code" in error)) throw error;
    return { refusal: { ...error, message: error.message } };
  }
}
