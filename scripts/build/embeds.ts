import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeScripts } from "./package.ts";
import { fillPage } from "./page.ts";
import { bundleToText } from "./plugins.ts";

const FRAMES = [
  ["embed", "frame.ts", "scorecard.min.js"],
  ["embed-club", "club-frame.ts", "club.min.js"],
] as const;

/**
 * Adds what other sites embed: the scripts, and the pages for an iframe. Those have classic scripts,
 * because a sandboxed iframe cannot load modules from a host that sends no CORS headers.
 */
export async function addEmbeds(site: string): Promise<void> {
  await writeScripts(site);
  for (const [page, source, elements] of FRAMES) {
    writeFileSync(
      join(site, `${page}.js`),
      await bundleToText(`www/src/bowling/embed/${source}`, { charset: "ascii" }),
    );
    const scripts = [elements, `${page}.js`].map((file) => `<script src="${file}" defer></script>`);
    const policy = { "script-src": "'self' 'wasm-unsafe-eval'" };
    writeFileSync(join(site, `${page}.html`), fillPage("www/embed.html", policy, scripts));
  }
}
