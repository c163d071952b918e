import { buildAll } from "./build/index.ts";
import { SITE } from "./build/site.ts";
import { serve } from "./lib/serve.ts";

await buildAll();
// Games are stored by address, so the same port is used whenever it is free.
const { url } = await serve(SITE, { port: Number(process.env.PORT ?? 8133), gzip: true }).catch(() =>
  serve(SITE, { gzip: true }),
);
console.log(`\nPins & Paws is at ${url}`);
