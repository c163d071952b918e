import { textToBinary } from "./binary-text.ts";

/**
 * Returns a function that starts a WebAssembly module the first time that it is called. Importing
 * therefore never throws, even where WebAssembly is blocked.
 */
export function lazyModule(initSync: (source: { module: BufferSource }) => unknown, binary: string): () => void {
  let started = false;
  let failure: Error | undefined;
  return () => {
    if (started) return;
    // A page of many cards must not try again, and be reported to its policy's owner, for each one.
    if (failure) throw failure;
    try {
      initSync({ module: textToBinary(binary) });
    } catch (cause) {
      const message = "WebAssembly could not start. A Content-Security-Policy must allow 'wasm-unsafe-eval'.";
      failure = Object.assign(new Error(message, { cause }), { code: "wasm-unavailable", details: {} });
      throw failure;
    }
    started = true;
  };
}

/** Returns a function that makes one of the module's exports start it first. */
export function lazyExports(...module: Parameters<typeof lazyModule>) {
  const start = lazyModule(...module);
  return <Given extends unknown[], Result>(call: (...given: Given) => Result): typeof call =>
    (...given) => {
      start();
      return call(...given);
    };
}
