import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";

const LUCIDE = "node_modules/lucide-preact/dist/esm";

/**
 * Gives each file its own copy of the icons that it imports. Through the package's index, esbuild
 * would put every screen's icons in the first chunk.
 */
export const iconsBesideTheirScreens: Plugin = {
  name: "icons",
  setup(bundler) {
    const index = readFileSync(`${LUCIDE}/lucide-preact.mjs`, "utf8");
    const define = async (name: string): Promise<string> => {
      const file = index.match(new RegExp(`default as ${name}\\b.*from '(.*)'`))?.[1] ?? name;
      const { __iconData } = await import(pathToFileURL(resolve(LUCIDE, file)).href);
      // A shape's random key is of no use to a drawing that never changes, and does not compress.
      const data = JSON.stringify(__iconData, (field, value) => (field === "key" ? undefined : value));
      return `export const ${name} = /* @__PURE__ */ create(${data});`;
    };
    bundler.onResolve({ filter: /^lucide-preact$/ }, ({ importer }) => ({
      path: relative(".", importer),
      namespace: "icons",
    }));
    bundler.onLoad({ filter: /./, namespace: "icons" }, async ({ path }) => {
      const imported = readFileSync(path, "utf8").match(/{([^}]*)} from "lucide-preact"/)?.[1] ?? "";
      const names = imported.split(",").flatMap((item) => item.match(/^\s*([A-Z]\w*)/)?.[1] ?? []);
      const icons = await Promise.all(names.map(define));
      return { contents: `import create from "./createLucideIcon.mjs";${icons.join("")}`, resolveDir: LUCIDE };
    });
  },
};
