// The single file holds the app's script compressed, to stay small enough to send. This starts it.

async function unpackApp(): Promise<void> {
  const packed = await fetch(`data:;base64,${document.getElementById("packed-app")?.textContent}`);
  const text = await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).text();
  document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));
}

void unpackApp();
