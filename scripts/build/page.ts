import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { BuildOptions } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { persianSubset } from "./font.ts";
import { licences } from "./licences.ts";
import { BROWSERS, emoji, inlineText, screenStyles, wasmAsData, wasmAsFile } from "./plugins.ts";

export const APP_SCRIPT = "www/src/shell/main.tsx";

export type Output = "site" | "single file" | "development";

export function pageBuild(output: Output): BuildOptions {
  const [isSingleFile, isDevelopment] = [output === "single file", output === "development"];
  const binaries = isSingleFile ? [wasmAsData, persianSubset("dataurl")] : [wasmAsFile, persianSubset("file")];
  return {
    entryPoints: [APP_SCRIPT],
    bundle: true,
    minify: !isDevelopment,
    sourcemap: isDevelopment,
    format: "esm",
    target: BROWSERS,
    charset: "utf8",
    // The page shows every licence in full, under Settings.
    legalComments: "none",
    define: {
      VERSION: JSON.stringify(manifest.version),
      SINGLE_FILE: String(isSingleFile),
      SAVES_OFFLINE: String(output === "site"),
    },
    plugins: [inlineText, screenStyles, emoji, licences, ...binaries],
  };
}

/** In the form that a Content-Security-Policy and an integrity check both take. */
export function digestOf(content: string | Uint8Array): string {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/** Fills a page's `policy` and `assets` comments. Whatever `allowed` does not name is forbidden. */
export function fillPage(template: string, allowed: Record<string, string>, assets: readonly string[]): string {
  const directives = { "default-src": "'none'", "base-uri": "'none'", "form-action": "'none'", ...allowed };
  const policy = Object.entries(directives).map((directive) => directive.join(" "));
  return readFileSync(template, "utf8")
    .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`)
    .replace("<!-- assets -->", () => assets.join("\n    "));
}
