import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { fail } from "../lib/command.ts";
import { writeTypes } from "./package-types.ts";
import { BROWSERS, bundleToText, inlineText } from "./plugins.ts";

export const PACKAGE = "pkg";
/** The WebAssembly modules that the package holds. */
export const PACKAGE_MODULES = ["bowling", "league", "jungle"] as const;
export const SCORECARD_SCRIPT = join(PACKAGE, "scorecard.min.js");

const ENTRIES = [...PACKAGE_MODULES, "scorecard", "index"];
const MOST_SCRIPT_BYTES = 50_000;
const { name, version, license } = JSON.parse(readFileSync("package.json", "utf8"));
const banner = { js: `/*! ${name} ${version}, ${license} licence */` };

/** Writes the npm package's files. Its WebAssembly modules must be built already. */
export async function buildPackage(): Promise<void> {
  rmSync(PACKAGE, { recursive: true, force: true });
  mkdirSync(PACKAGE);
  await Promise.all([bundleEntries("esm", ".js"), bundleEntries("cjs", ".cjs"), bundleScript()]);
  for (const module of PACKAGE_MODULES) copyFileSync(`build/wasm/${module}_bg.wasm`, join(PACKAGE, `${module}.wasm`));
  writeTypes(ENTRIES, PACKAGE);
}

function bundleEntries(format: "esm" | "cjs", extension: string): Promise<unknown> {
  return build({
    entryPoints: ENTRIES.map((entry) => `js/${entry}.ts`),
    outdir: PACKAGE,
    outExtension: { ".js": extension },
    bundle: true,
    format,
    // For CommonJS, "node" adds the list of exports that `import` needs.
    platform: format === "cjs" ? "node" : "neutral",
    target: [...BROWSERS, "node20"],
    banner,
    plugins: [inlineText, entriesApart(extension)],
  });
}

/** One entry imports another and holds no copy of it, so that they share one instance. */
function entriesApart(extension: string): Plugin {
  const filter = new RegExp(`(^\\.|/js)/(${PACKAGE_MODULES.join("|")})\\.ts$`);
  return {
    name: "entries apart",
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path, kind }) =>
        kind === "entry-point" ? null : { path: `./${basename(path, ".ts")}${extension}`, external: true },
      );
    },
  };
}

async function bundleScript(): Promise<void> {
  // ASCII reads the same whatever encoding the host's page is in.
  const script = await bundleToText("js/scorecard.ts", { charset: "ascii", banner });
  writeFileSync(SCORECARD_SCRIPT, script);
  const bytes = gzipSync(script).length;
  if (bytes > MOST_SCRIPT_BYTES) fail(`${SCORECARD_SCRIPT} is ${bytes} bytes with gzip, past ${MOST_SCRIPT_BYTES}.`);
}
