import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join, posix, relative, resolve } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { addEmbeds } from "./embeds.ts";
import { iconsBesideTheirScreens } from "./icons.ts";
import { APP_SCRIPT, fillPage, pageBuild } from "./page.ts";
import { sealRelease } from "./release.ts";
import { singleFile } from "./single-file.ts";

export const SITE = "dist/site";
export const SINGLE_FILE_NAME = "pins-and-paws.html";

/** The WebAssembly modules that the site holds. */
export const SITE_MODULES = ["card", "club", "lane", "history", "import", "table", "records", "season"] as const;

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

/** Files that are to share a chunk, and the lazily loaded code that uses any of them. */
const KEPT_TOGETHER = [
  { usedBy: /./, files: ["shell/app.tsx"] },
  {
    usedBy: /bowling|open-screen/,
    files: ["rules.ts", "card.tsx", "rack.tsx", "night-words.ts"].map((file) => `bowling/card/${file}`),
  },
  { usedBy: /bowling.lane|open-screen/, files: ["bowling/lane/lane-screen.tsx"] },
];

/**
 * esbuild gives a chunk to each set of screens that share a file, which cuts the shell into twenty and
 * the lane into ten. Here whatever uses a part of one imports all of it, so that it stays whole.
 */
const wholeChunks: Plugin = {
  name: "whole-chunks",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(".", resolve(resolveDir, path)), namespace: "lazy" } : null,
    );
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
      const shared = KEPT_TOGETHER.flatMap(({ usedBy, files }) => (usedBy.test(path) ? files : []));
      const imports = shared.map((file) => `import "./www/src/${file}";`).join("");
      return { contents: `${imports} export * from ${JSON.stringify(`./${path}`)};`, resolveDir: "." };
    });
  },
};

export async function buildSite(site: string = SITE, version: string = manifest.version): Promise<void> {
  rmSync(site, { recursive: true, force: true });
  cpSync("www/public", site, { recursive: true });
  await addEmbeds(site);
  const options = pageBuild(version, "site");
  const { metafile } = await build({
    ...options,
    plugins: [wholeChunks, iconsBesideTheirScreens, ...(options.plugins ?? [])],
    entryPoints: [APP_SCRIPT],
    outdir: join(site, "assets"),
    splitting: true,
    entryNames: "[name]-[hash]",
    metafile: true,
  });
  writeFileSync(join(site, "index.html"), fillPage("www/index.html", POLICY, [...APP_TAGS, ...appTags(metafile)]));
  writeFileSync(join(site, SINGLE_FILE_NAME), await singleFile(version));
  // The single file holds the sheet reader, which nobody should have to fetch unasked.
  await sealRelease(site, SINGLE_FILE_NAME);
}

function appTags({ outputs }: Metafile): string[] {
  return Object.entries(outputs)
    .filter(([, { entryPoint }]) => entryPoint === APP_SCRIPT)
    .flatMap(([path, { cssBundle, imports }]) => [
      ...(cssBundle === undefined ? [] : [`<link rel="stylesheet" href="assets/${posix.basename(cssBundle)}" />`]),
      ...imports
        .filter(({ kind }) => kind === "import-statement")
        .map((chunk) => `<link rel="modulepreload" href="assets/${posix.basename(chunk.path)}" />`),
      `<script type="module" src="assets/${posix.basename(path)}"></script>`,
    ]);
}
