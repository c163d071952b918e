import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { build, type Metafile } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { addEmbeds } from "./embeds.ts";
import { APP_SCRIPT, fillPage, pageBuild } from "./page.ts";
import { sealRelease } from "./release.ts";
import { singleFile } from "./single-file.ts";

export const SITE = "dist/site";
export const SINGLE_FILE_NAME = "pins-and-paws.html";

/** Each page of the site, with the script that starts it. */
const PAGES: Record<string, string> = {
  "index.html": APP_SCRIPT,
};

const POLICY = {
  "script-src": "'self' 'wasm-unsafe-eval'",
  "style-src": "'self'",
  "font-src": "'self'",
  "img-src": "'self' data:",
  "connect-src": "'self'",
  "manifest-src": "'self'",
  "worker-src": "'self' blob:",
};

const APP_TAGS = [
  '<link rel="icon" href="icon.svg" />',
  '<link rel="apple-touch-icon" href="icon-192.png" />',
  '<link rel="manifest" href="manifest.webmanifest" />',
];

export async function buildSite(site: string = SITE, version: string = manifest.version): Promise<void> {
  rmSync(site, { recursive: true, force: true });
  cpSync("www/public", site, { recursive: true });
  await addEmbeds(site);
  const { metafile } = await build({
    ...pageBuild(version, "site"),
    entryPoints: Object.values(PAGES),
    outdir: join(site, "assets"),
    splitting: true,
    entryNames: "[name]-[hash]",
    metafile: true,
  });
  removeScreenStylesheets(metafile);
  for (const [page, script] of Object.entries(PAGES)) {
    const tags = [...(script === APP_SCRIPT ? APP_TAGS : []), ...tagsFor(script, metafile)];
    writeFileSync(join(site, page), fillPage(join("www", page), POLICY, tags));
  }
  writeFileSync(join(site, SINGLE_FILE_NAME), await singleFile(version));
  await sealRelease(site);
}

/** A page's stylesheet already holds those of the screens that it loads later. */
function removeScreenStylesheets({ outputs }: Metafile): void {
  for (const { entryPoint = "", cssBundle } of Object.values(outputs)) {
    if (cssBundle !== undefined && !Object.values(PAGES).includes(entryPoint)) rmSync(cssBundle);
  }
}

function tagsFor(script: string, { outputs }: Metafile): string[] {
  return Object.entries(outputs)
    .filter(([, { entryPoint }]) => entryPoint === script)
    .flatMap(([path, { cssBundle, imports }]) => [
      ...(cssBundle === undefined ? [] : [`<link rel="stylesheet" href="assets/${posix.basename(cssBundle)}" />`]),
      ...imports
        .filter(({ kind }) => kind === "import-statement")
        .map((chunk) => `<link rel="modulepreload" href="assets/${posix.basename(chunk.path)}" />`),
      `<script type="module" src="assets/${posix.basename(path)}"></script>`,
    ]);
}
