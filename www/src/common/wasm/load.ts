/** Fetches a module as plain bytes, so that it does not matter what type the host gives `.wasm`. */
export async function fetchWasm(url: string): Promise<ArrayBuffer> {
  const request = (): Promise<Response> => fetch(new URL(url, import.meta.url));
  const response = await request().catch(request);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // The single file holds each module compressed, to stay small enough to send.
  const bytes = SINGLE_FILE ? new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))) : response;
  return bytes.arrayBuffer();
}

/**
 * A function that fetches a module and its glue side by side, and starts it. The glue's functions
 * work once that has resolved. After a failure, the next call tries again.
 */
export function wasmLoader(
  url: string,
  glue: () => Promise<{ initSync(source: { module: WebAssembly.Module }): unknown }>,
): () => Promise<void> {
  let started: Promise<void> | undefined;
  const start = async (): Promise<void> => {
    try {
      const [{ initSync }, module] = await Promise.all([glue(), fetchWasm(url).then(WebAssembly.compile)]);
      initSync({ module });
    } catch (error) {
      started = undefined;
      throw error;
    }
  };
  return () => {
    started ??= start();
    return started;
  };
}
