import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type Plugin } from "esbuild";
import { runPackage } from "../lib/command.ts";
import { crateList } from "./licences.ts";
import { BROWSERS, bundleToText, inlineText } from "./plugins.ts";
import { PACKAGE_MODULES } from "./wasm.ts";

export const PACKAGE = "pkg";

const ENTRIES = ["bowling", "league", "sheets", "leaderboard", "jungle", "scorecard", "club", "index"];
/** The scripts for a plain page, and their sources. */
const SCRIPTS = { "scorecard.min.js": "js/scorecard.ts", "club.min.js": "js/club/script.ts" };
const { name, version, license } = JSON.parse(readFileSync("package.json", "utf8"));
const banner = { js: `/*! ${name} ${version}, ${license} licence */` };

/** Writes the npm package's files. Its WebAssembly modules must be built already. */
export async function buildPackage(): Promise<void> {
  rmSync(PACKAGE, { recursive: true, force: true });
  mkdirSync(PACKAGE);
  await Promise.all([bundleEntries("esm", ".js"), bundleEntries("cjs", ".cjs")]);
  await writeScripts(PACKAGE);
  const credits = `The WebAssembly in this package is built with these Rust crates.\n\n${crateList()}\n`;
  writeFileSync(join(PACKAGE, "CREDITS.txt"), credits);
  await writeTypes();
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

/** One entry imports another and holds no copy of it, so that each has one instance. */
function entriesApart(extension: string): Plugin {
  const filter = new RegExp(`^\\./(${ENTRIES.join("|")})\\.ts$`);
  return {
    name: "entries apart",
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path, kind }) =>
        kind === "entry-point" ? null : { path: `./${basename(path, ".ts")}${extension}`, external: true },
      );
    },
  };
}

export async function writeScripts(folder: string): Promise<void> {
  for (const [file, source] of Object.entries(SCRIPTS)) {
    // ASCII reads the same whatever encoding the host's page is in.
    writeFileSync(join(folder, file), await bundleToText(source, { charset: "ascii", banner }));
  }
}

/**
 * The type checker declares the entries, and wasm-bindgen the data. They are CommonJS, which both kinds
 * of module can import, so the element's class has one identity even in a project that mixes the two.
 */
async function writeTypes(): Promise<void> {
  const types = join(PACKAGE, "types");
  await runPackage("typescript", "tsc", ["--project", "js", "--outDir", types]);
  writeFileSync(join(types, "package.json"), '{ "type": "commonjs" }\n');
  // The type checker passes on no declarations that were written by hand.
  for (const file of ["js/element/jsx.d.ts", "js/club/jsx.d.ts"]) cpSync(file, join(types, file));
  mkdirSync(join(types, "build/wasm"), { recursive: true });
  for (const module of PACKAGE_MODULES) {
    // The start-up functions come last, and their types need the DOM's.
    const [declared = ""] = readFileSync(`build/wasm/${module}.d.ts`, "utf8").split("export type InitInput");
    writeFileSync(join(types, `build/wasm/${module}.d.ts`), declared);
  }
  for (const entry of ENTRIES) {
    for (const extension of [".d.ts", ".d.cts"]) {
      writeFileSync(join(PACKAGE, entry + extension), `export * from "./types/js/${entry}.js";\n`);
    }
  }
}
