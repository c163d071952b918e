import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { APP_SCRIPT, digestOf, fillPage, pageBuild } from "./page.ts";
import { wasmAsData } from "./plugins.ts";

/** The whole app as one page that needs no other file, and so runs from disk. */
export async function singleFile(version: string): Promise<string> {
  const { outputFiles } = await build({
    ...pageBuild({ version, isSingleFile: true, wasm: wasmAsData }),
    entryPoints: [APP_SCRIPT],
    outdir: "unwritten",
    loader: { ".woff2": "dataurl" },
    write: false,
  });
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  // Inside a script, `<!--` changes where an HTML parser thinks that the script ends.
  const [script, style] = [output(".js").replaceAll("<!--", "\\x3C!--"), output(".css")];

  const policy = {
    "script-src": `'${digestOf(script)}' 'wasm-unsafe-eval'`,
    "style-src": `'${digestOf(style)}'`,
    "font-src": "data:",
    "img-src": "data:",
    "connect-src": "data:",
    "worker-src": "blob:",
  };
  return fillPage("www/index.html", policy, [
    `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("www/public/icon.svg", "base64")}" />`,
    `<style>${style}</style>`,
    `<script type="module">${script}</script>`,
  ]);
}
