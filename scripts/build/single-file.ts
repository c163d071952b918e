import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { APP_SCRIPT, digestOf, fillPage, pageBuild } from "./page.ts";
import { bundleToText } from "./plugins.ts";

/** The whole app as one page that needs no other file, and so runs from disk. */
export async function singleFile(version: string): Promise<string> {
  const { outputFiles } = await build({
    ...pageBuild(version, "single file"),
    entryPoints: [APP_SCRIPT],
    outdir: "unwritten",
    write: false,
  });
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  const [app, style] = [output(".js"), output(".css")];
  const unpacker = await bundleToText("www/src/shell/offline/unpack-app.ts");

  const policy = {
    "script-src": `'${digestOf(unpacker)}' '${digestOf(app)}' 'wasm-unsafe-eval'`,
    "style-src": `'${digestOf(style)}'`,
    "font-src": "data:",
    "img-src": "data:",
    "connect-src": "data:",
    "worker-src": "blob:",
  };
  return fillPage("www/index.html", policy, [
    `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("www/public/icon.svg", "base64")}" />`,
    `<style>${style}</style>`,
    `<script type="application/gzip" id="packed-app">${gzipSync(app, { level: 9 }).toString("base64")}</script>`,
    `<script type="module">${unpacker}</script>`,
  ]);
}
