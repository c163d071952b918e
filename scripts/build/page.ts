import { readFileSync } from "node:fs";
import type { BuildOptions } from "esbuild";
import { BROWSERS } from "./plugins.ts";

/** What the site and the single file have in common. */
export const PAGE_BUILD = {
  bundle: true,
  minify: true,
  format: "esm",
  target: BROWSERS,
  charset: "utf8",
  legalComments: "none",
} as const satisfies BuildOptions;

/** Fills a page's `policy` and `assets` comments. Whatever `allowed` does not name is forbidden. */
export function fillPage(template: string, allowed: Record<string, string>, assets: readonly string[]): string {
  const directives = { "default-src": "'none'", "base-uri": "'none'", "form-action": "'none'", ...allowed };
  const policy = Object.entries(directives).map((directive) => directive.join(" "));
  return readFileSync(template, "utf8")
    .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`)
    .replace("<!-- assets -->", () => assets.join("\n    "));
}
