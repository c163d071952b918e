import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { APP_SCRIPT, digestOf, fillPage, pageBuild } from "./page.ts";
import { bundleToText } from "./plugins.ts";
import { QUICK } from "./quick.ts";

const DECODER = "node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm";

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
  const unpacker = await bundleToText("www/src/shell/offline/unpack-app.ts", { format: "esm" });
  const modules = outputFiles.filter(({ path }) => path.endsWith(".wasm"));
  const sizes = JSON.stringify(modules.map(({ path, contents }) => [`./${basename(path)}`, contents.length]));
  const packed = await pack([...modules.map(({ contents }) => contents), Buffer.from(app)]);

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
    `<script type="application/json" id="module-sizes">${sizes}</script>`,
    `<script type="application/gzip" id="decoder">${gzipSync(readFileSync(DECODER), { level: 9 }).toString("base64")}</script>`,
    `<script type="application/x-brotli" id="packed-app">${packed.toString("base64")}</script>`,
    `<script type="module">${unpacker}</script>`,
  ]);
}

/** The modules share much of their code, which one Brotli stream writes once. With gzip the file is past 2 MB. */
function pack(files: Uint8Array[]): Promise<Buffer> {
  const { BROTLI_PARAM_QUALITY, BROTLI_PARAM_LGWIN } = constants;
  const params = { [BROTLI_PARAM_QUALITY]: QUICK ? 5 : 11, [BROTLI_PARAM_LGWIN]: 23 };
  return promisify(brotliCompress)(Buffer.concat(files), { params });
}
