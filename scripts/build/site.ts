import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { build, type Metafile } from "esbuild";
import { fillPage, PAGE_BUILD } from "./page.ts";
import { emoji, inlineText, wasmAsFile } from "./plugins.ts";

export const SITE = "dist/site";

/** Each page of the site, with the script that starts it. */
const PAGES: Record<string, string> = {
  "index.html": "www/src/main.tsx",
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

export async function buildSite(): Promise<void> {
  rmSync(SITE, { recursive: true, force: true });
  cpSync("www/public", SITE, { recursive: true });
  const { metafile } = await build({
    ...PAGE_BUILD,
    entryPoints: Object.values(PAGES),
    outdir: join(SITE, "assets"),
    splitting: true,
    entryNames: "[name]-[hash]",
    loader: { ".woff2": "file" },
    define: { SINGLE_FILE: "false" },
    plugins: [inlineText, wasmAsFile, emoji],
    metafile: true,
  });
  removeScreenStylesheets(metafile);
  for (const [page, script] of Object.entries(PAGES)) {
    writeFileSync(join(SITE, page), fillPage(join("www", page), POLICY, tagsFor(script, metafile)));
  }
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
      ...(cssBundle === undefined ? [] : [`<link rel="stylesheet" href="${posix.relative(SITE, cssBundle)}" />`]),
      ...imports
        .filter(({ kind }) => kind === "import-statement")
        .map((chunk) => `<link rel="modulepreload" href="${posix.relative(SITE, chunk.path)}" />`),
      `<script type="module" src="${posix.relative(SITE, path)}"></script>`,
    ]);
}
