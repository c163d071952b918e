import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binaryToText } from "../../js/binary-text.ts";
import { report, run, runPackage } from "../lib/command.ts";
import { setUpWasmTools, WASM_TARGET } from "../lib/rust-tools.ts";

/** Each module is the Cargo feature `_wasm-<name>`, optimised for size ("s", "z") or speed ("3"). */
export const MODULES = { bowling: "s", lane: "z", league: "s", history: "s", jungle: "3", records: "z" } as const;
type ModuleName = keyof typeof MODULES;

const OUT = "build/wasm";
const COMPILED = join("target", WASM_TARGET, "wasm", "pins_and_paws");
/** Skips wasm-opt, the slowest step. */
const quick = process.env.QUICK === "1";

interface Stamp {
  sources: string[];
  digest: string;
}

/** Writes each module's binary, glue, types and copy as text to `build/wasm`, unless they are fresh. */
export function buildWasm(names: readonly ModuleName[] = Object.keys(MODULES) as ModuleName[]): void {
  mkdirSync(OUT, { recursive: true });
  for (const name of names) {
    // Cargo keeps one cdylib, whatever its features, so on its own it would rebuild every module.
    const stampFile = join(OUT, `${name}.stamp.json`);
    const stamp: Stamp | null = existsSync(stampFile) ? JSON.parse(readFileSync(stampFile, "utf8")) : null;
    if (stamp !== null && stamp.digest === digest(stamp.sources)) continue;

    report(`Building the ${name} module`);
    setUpWasmTools();
    compile(name);
    const sources = compiledSources();
    writeFileSync(stampFile, JSON.stringify({ sources, digest: digest(sources) } satisfies Stamp));
  }
}

function compile(name: ModuleName): void {
  const level = MODULES[name];
  run("cargo", [
    ...["rustc", "--lib", "--crate-type", "cdylib", "--profile", "wasm", "--target", WASM_TARGET],
    ...["--target-dir", "target", "--no-default-features", "--features", `_wasm-${name}`],
    ...["--", "-C", `opt-level=${level}`],
  ]);
  run("wasm-bindgen", [
    ...[`${COMPILED}.wasm`, "--target", "web", "--out-dir", OUT, "--out-name", name],
    ...["--omit-default-module-path", "--remove-name-section", "--remove-producers-section"],
  ]);
  const binary = join(OUT, `${name}_bg.wasm`);
  if (!quick) runPackage("binaryen", "wasm-opt", [binary, `-O${level}`, "--output", binary]);

  const text = binaryToText(readFileSync(binary));
  writeFileSync(join(OUT, `${name}.inline.js`), `export default ${JSON.stringify(text)};\n`);
  writeFileSync(join(OUT, `${name}.inline.d.ts`), "declare const text: string;\nexport default text;\n");
}

function compiledSources(): string[] {
  const listed = readFileSync(`${COMPILED}.d`, "utf8").replaceAll("\\", "/");
  const rust = listed.match(/src\/(?:(?!src\/)[\w/-])+\.\w+/g) ?? [];
  return ["Cargo.toml", "Cargo.lock", "scripts/build/wasm.ts", "js/binary-text.ts", ...rust];
}

function digest(sources: readonly string[]): string {
  const hash = createHash("sha256").update(String(quick));
  for (const source of sources) hash.update(existsSync(source) ? readFileSync(source) : "absent");
  return hash.digest("hex");
}
