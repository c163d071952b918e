import { buildSite, SITE, SITE_MODULES } from "./build/site.ts";
import { buildWasm } from "./build/wasm.ts";
import { serve } from "./lib/serve.ts";

await buildWasm(SITE_MODULES);
await buildSite();
// Games are stored by address, so the same port is used whenever it is free.
const { url } = await serve(SITE, { port: Number(process.env.PORT ?? 8133), gzip: true }).catch(() =>
  serve(SITE, { gzip: true }),
);
console.log(`\nPins & Paws is at ${url}`);
