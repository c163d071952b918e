import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join, posix, relative, resolve } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import { addEmbeds } from "./embeds.ts";
import { iconsBesideTheirScreens } from "./icons.ts";
import { APP_SCRIPT, fillPage, type Output, pageBuild } from "./page.ts";
import { sealRelease } from "./release.ts";
import { singleFile } from "./single-file.ts";

export const SITE = "dist/site";
export const SINGLE_FILE_NAME = "pins-and-paws.html";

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

export async function buildSite(): Promise<void> {
  await writePages(SITE, "site");
  writeFileSync(join(SITE, SINGLE_FILE_NAME), await singleFile());
  await sealRelease(SITE);
}

/** Writes the app and what other sites embed. `tags` go into the app's page. */
export async function writePages(site: string, output: Output, tags: readonly string[] = []): Promise<void> {
  rmSync(site, { recursive: true, force: true });
  cpSync("www/public", site, { recursive: true });
  await addEmbeds(site);
  const options = pageBuild(output);
  const { metafile } = await build({
    ...options,
    plugins: [wholeChunks, iconsBesideTheirScreens, ...(options.plugins ?? [])],
    outdir: join(site, "assets"),
    splitting: true,
    entryNames: "[name]-[hash]",
    metafile: true,
  });
  const page = fillPage("www/index.html", POLICY, [...APP_TAGS, ...appTags(metafile), ...tags]);
  writeFileSync(join(site, "index.html"), page);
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
