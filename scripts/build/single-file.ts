import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { digestOf, fillPage, pageBuild } from "./page.ts";

/** The whole app as one page that needs no other file, and so runs from disk. */
export async function singleFile(): Promise<string> {
  const { outputFiles } = await build({ ...pageBuild("single file"), outdir: "unwritten", write: false });
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  const [app, style] = [output(".js"), output(".css")];

  const loader = loaderOf(app);

  const policy = {
    "script-src": `'${digestOf(loader)}' '${digestOf(app)}' 'wasm-unsafe-eval'`,
    "style-src": `'${digestOf(style)}'`,
    "font-src": "data:",
    "img-src": "data:",
    "connect-src": "data:",
    "worker-src": "blob:",
  };
  return fillPage("www/index.html", policy, [
    `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("www/public/icon.svg", "base64")}" />`,
    `<style>${style}</style>`,
    `<script type="module">${loader}</script>`,
  ]);
}

/** A script that unpacks the app's and runs it, which makes the file a sixth smaller. */
function loaderOf(app: string): string {
  const packed = `data:application/gzip;base64,${gzipSync(app, { level: 9 }).toString("base64")}`;
  return `const { body } = await fetch("${packed}");
const text = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).text();
document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));`;
}
