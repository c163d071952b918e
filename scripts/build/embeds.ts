import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeScripts } from "./package.ts";
import { fillPage } from "./page.ts";
import { bundleToText } from "./plugins.ts";

/**
 * Adds what other sites embed: the scripts, and the page for an iframe. That page has classic scripts,
 * because a sandboxed iframe cannot load modules from a host that sends no CORS headers.
 */
export async function addEmbeds(site: string): Promise<void> {
  await writeScripts(site);
  writeFileSync(join(site, "embed.js"), await bundleToText("www/src/bowling/embed/frame.ts", { charset: "ascii" }));
  const scripts = ["scorecard.min.js", "embed.js"].map((file) => `<script src="${file}" defer></script>`);
  const policy = { "script-src": "'self' 'wasm-unsafe-eval'" };
  writeFileSync(join(site, "embed.html"), fillPage("www/embed.html", policy, scripts));
}
