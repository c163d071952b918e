// The single file holds the app's script and modules compressed, to stay small enough to send. This starts it.

import { decompress, initSync } from "brotli-dec-wasm/web";

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? "";
const bytesOf = (id: string): Promise<Response> => fetch(`data:;base64,${textOf(id)}`);

async function unpackApp(): Promise<void> {
  const decoder = (await bytesOf("decoder")).body?.pipeThrough(new DecompressionStream("gzip"));
  initSync({ module: await WebAssembly.compile(await new Response(decoder).arrayBuffer()) });
  let rest = decompress(new Uint8Array(await (await bytesOf("packed-app")).arrayBuffer()));

  globalThis.UNPACKED_MODULES = {};
  for (const [url, size] of JSON.parse(textOf("module-sizes")) as [string, number][]) {
    UNPACKED_MODULES[url] = rest.subarray(0, size);
    rest = rest.subarray(size);
  }
  const text = new TextDecoder().decode(rest);
  document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));
}

void unpackApp();
