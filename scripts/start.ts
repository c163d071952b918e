// Serves a development build of the site, and builds it again whenever a source changes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { watch } from "chokidar";
import { bundleToText } from "./build/plugins.ts";
import { writePages } from "./build/site.ts";
import { buildWasm, SITE_MODULES } from "./build/wasm.ts";
import { report } from "./lib/command.ts";
import { serve } from "./lib/serve.ts";

const SITE = "build/site";
const RUST_SOURCES = ["src", "crates", "Cargo.toml"];
const PAGE_SOURCES = ["js", "www/src", "www/public", "www/index.html", "www/embed.html"];
const SCRIPTS = {
  "reload.js": "www/src/shell/reload-on-change.ts",
  "service-worker.js": "www/src/shell/offline/service-worker/uninstall.ts",
};
/** An editor's save is often several writes. */
const SETTLE_MS = 100;

async function buildPage(): Promise<void> {
  await writePages(SITE, "development", ['<script src="reload.js"></script>']);
  for (const [file, source] of Object.entries(SCRIPTS)) writeFileSync(join(SITE, file), await bundleToText(source));
}

async function buildRulesAndPage(): Promise<void> {
  await buildWasm(SITE_MODULES, "wasm-dev");
  await buildPage();
}

let lastBuild = buildRulesAndPage();

/** Builds take turns. One that fails says why, and the next change is built as usual. */
function onChange(sources: string[], build: () => Promise<void>): void {
  let timer: NodeJS.Timeout | undefined;
  const rebuild = async (): Promise<void> => {
    await build();
    server.announceChange();
    report("Rebuilt");
  };
  watch(sources, { ignoreInitial: true }).on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      lastBuild = lastBuild.then(rebuild).catch((error: Error) => console.error(error.message));
    }, SETTLE_MS);
  });
}

onChange(RUST_SOURCES, buildRulesAndPage);
onChange(PAGE_SOURCES, buildPage);
// Games are stored by address, so the same port is used whenever it is free.
const server = await serve(SITE, { port: Number(process.env.PORT ?? 8133) }).catch(() => serve(SITE));
await lastBuild;
console.log(`\nPins & Paws is at ${server.url}`);
