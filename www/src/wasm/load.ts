/** Fetches a module as plain bytes, so that it does not matter what type the host gives `.wasm`. */
export async function fetchWasm(url: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(url, import.meta.url));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const body = SINGLE_FILE ? response.body?.pipeThrough(new DecompressionStream("gzip")) : response.body;
  return new Response(body).arrayBuffer();
}

export async function startWasm(
  initSync: (source: { module: WebAssembly.Module }) => unknown,
  url: string,
): Promise<void> {
  initSync({ module: await WebAssembly.compile(await fetchWasm(url)) });
}
