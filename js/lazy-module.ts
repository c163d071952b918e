/**
 * Returns a function that starts a WebAssembly module the first time that it is called. Importing
 * therefore never throws, even where WebAssembly is blocked.
 */
export function lazyModule(initSync: (source: { module: BufferSource }) => unknown, base64: string): () => void {
  let started = false;
  return () => {
    if (started) return;
    try {
      initSync({ module: decode(base64) });
    } catch (cause) {
      const message = "WebAssembly could not start. A Content-Security-Policy must allow 'wasm-unsafe-eval'.";
      throw Object.assign(new Error(message, { cause }), { code: "wasm-unavailable", details: {} });
    }
    started = true;
  };
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
