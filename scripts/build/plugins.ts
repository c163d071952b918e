import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { icons as fluentEmoji } from "@iconify-json/fluent-emoji-flat";
import { type BuildOptions, build, type OnLoadResult, type Plugin } from "esbuild";

/** The oldest browsers with all that the page relies on, such as `light-dark()` and `:has()`. */
export const BROWSERS = ["chrome123", "firefox121", "safari17.5"];

/** Handles imports that end in `?<suffix>`. */
function suffixPlugin(suffix: string, load: (path: string) => Promise<OnLoadResult>): Plugin {
  return {
    name: suffix,
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`\\?${suffix}$`) }, ({ path, resolveDir }) => ({
        path: relative(".", resolve(resolveDir, path.slice(0, -suffix.length - 1))),
        namespace: suffix,
      }));
      bundler.onLoad({ filter: /./, namespace: suffix }, ({ path }) => load(path));
    },
  };
}

export async function bundleToText(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...{ entryPoints: [entry], bundle: true, minify: true, format: "iife", target: BROWSERS, charset: "utf8" },
    ...{ plugins: [inlineText], ...options, write: false },
  });
  return outputFiles.map((file) => file.text).join("");
}

/** `file?inline` is a stylesheet or a classic script, bundled and minified, as a string. */
export const inlineText: Plugin = suffixPlugin("inline", async (path) => ({
  contents: await bundleToText(path),
  loader: "text",
}));

/** `module.wasm?url` is the address of a file beside the scripts. */
export const wasmAsFile: Plugin = suffixPlugin("url", async (path) => ({
  contents: readFileSync(path),
  loader: "file",
}));

/** `module.wasm?url` is a data address that holds the module with gzip. Zopfli packs it a twentieth tighter than zlib. */
export const wasmAsData: Plugin = suffixPlugin("url", async (path) => ({
  contents: `data:application/gzip;base64,${Buffer.from(await gzipAsync(readFileSync(path), { numiterations: 1 })).toString("base64")}`,
  loader: "text",
}));

/** `emoji:<name>` is a data address of that picture from Fluent Emoji Flat. */
export const emoji: Plugin = {
  name: "emoji",
  setup(bundler) {
    const { icons, width, height } = fluentEmoji;
    bundler.onResolve({ filter: /^emoji:/ }, ({ path }) => ({ path: path.slice("emoji:".length), namespace: "emoji" }));
    bundler.onLoad({ filter: /./, namespace: "emoji" }, ({ path }) => {
      const body = icons[path]?.body;
      if (body === undefined) return { errors: [{ text: `There is no emoji called ${path}.` }] };
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
      return { contents: `data:image/svg+xml,${svg.replaceAll("#", "%23")}`, loader: "text" };
    });
  },
};

/**
 * A stylesheet that a screen imports comes with that screen's script, and is adopted when the script
 * runs. esbuild would put every screen's styles in the first stylesheet.
 */
export const screenStyles: Plugin = {
  name: "screen-styles",
  setup(bundler) {
    bundler.onLoad(
      { filter: /www[/\\]src[/\\]((shell|bowling|jungle)[/\\].*|common[/\\]ui[/\\][\w-]+)\.css$/, namespace: "file" },
      async ({ path }) => ({
        contents: `import { adoptStyles } from "./www/src/common/ui/adopt-styles.ts";
        adoptStyles(${JSON.stringify(await bundleToText(path))});`,
        resolveDir: ".",
      }),
    );
  },
};
