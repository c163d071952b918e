// The single file holds the app's script compressed, to stay small enough to send. This starts it.

import { fromBase85 } from "./base85.ts";

async function unpackApp(): Promise<void> {
  const packed = new Response(fromBase85(document.getElementById("packed-app")?.textContent ?? ""));
  const text = await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).text();
  document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));
}

void unpackApp();
