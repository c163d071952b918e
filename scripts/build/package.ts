import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { fail, runPackage } from "../lib/command.ts";
import { crateList } from "./licences.ts";
import { BROWSERS, bundleToText, inlineText } from "./plugins.ts";
import { QUICK } from "./quick.ts";

export const PACKAGE = "pkg";
/** The scripts that are each a WebAssembly module of the same name. `league` passes on what `sheets` exports. */
const RULES = ["bowling", "league", "sheets", "jungle"] as const;
export const PACKAGE_MODULES = [...RULES, "card", "club"] as const;

const ENTRIES = [...RULES, "scorecard", "club", "index"];
/** The scripts for a plain page, and the most that each may weigh with gzip. */
const SCRIPTS = [
  { file: "scorecard.min.js", source: "js/scorecard.ts", mostBytes: 36_000 },
  { file: "club.min.js", source: "js/club/script.ts", mostBytes: 90_000 },
];
const { name, version, license } = JSON.parse(readFileSync("package.json", "utf8"));
const banner = { js: `/*! ${name} ${version}, ${license} licence */` };

/** Writes the npm package's files. Its WebAssembly modules must be built already. */
export async function buildPackage(): Promise<void> {
  rmSync(PACKAGE, { recursive: true, force: true });
  mkdirSync(PACKAGE);
  await Promise.all([bundleEntries("esm", ".js"), bundleEntries("cjs", ".cjs")]);
  await writeScripts(PACKAGE);
  for (const module of RULES) copyFileSync(`build/wasm/${module}_bg.wasm`, join(PACKAGE, `${module}.wasm`));
  const credits = `The WebAssembly in this package holds these Rust crates.\n\n${crateList(PACKAGE_MODULES)}\n`;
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
  for (const { file, source, mostBytes } of SCRIPTS) {
    // ASCII reads the same whatever encoding the host's page is in.
    const script = await bundleToText(source, { charset: "ascii", banner });
    const bytes = gzipSync(script).length;
    if (bytes > mostBytes && !QUICK) fail(`${file} is ${bytes} bytes with gzip, past ${mostBytes}.`);
    writeFileSync(join(folder, file), script);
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
  for (const module of PACKAGE_MODULES) {
    cpSync(`build/wasm/${module}.types.d.ts`, join(types, `build/wasm/${module}.d.ts`));
  }
  for (const entry of ENTRIES) {
    for (const extension of [".d.ts", ".d.cts"]) {
      writeFileSync(join(PACKAGE, entry + extension), `export * from "./types/js/${entry}.js";\n`);
    }
  }
}
