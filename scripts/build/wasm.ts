import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binaryToText } from "../../js/binary-text.ts";
import { report, run, runPackage } from "../lib/command.ts";
import { setUpWasmTarget, WASM_TARGET } from "../lib/rust-tools.ts";
import { QUICK } from "./quick.ts";

/** Each module is the crate `wasm-<name>`, optimised for size ("s", "z") or speed ("3"). */
const MODULES = {
  ...{ table: "3", jungle: "3" },
  // At "3", the engine spends more time and memory on compiling the reader than that saves.
  ...{ sheets: "s", import: "s", history: "s", league: "s", bowling: "s" },
  ...{ records: "z", season: "z", lane: "z", card: "z", club: "z" },
} as const;
export type ModuleName = keyof typeof MODULES;
export const ALL_MODULES = Object.keys(MODULES) as ModuleName[];

/** A workbook that is made to swell inside `calamine` is stopped here, and not at the device's last byte. */
const MOST_MEMORY: Partial<Record<ModuleName, number>> = { sheets: 2 ** 30, import: 2 ** 31 };

const SHARED_CRATES = ["pins-and-paws", "boundary", "formats", "matches", "nights", "records", "seasons", "wasm-card"];
const OUT = "build/wasm";
const TARGET_FOLDER = ["--target-dir", "target"];
const FINISHED_BY = ["crates/bindgen/src/main.rs", "scripts/build/wasm.ts", "js/binary-text.ts", "package-lock.json"];

/** Writes each module's binary, glue, types and copy as text to `build/wasm`. */
export async function buildWasm(names: readonly ModuleName[]): Promise<void> {
  setUpWasmTarget();
  mkdirSync(OUT, { recursive: true });
  const bindgen = run("cargo", ["build", "--quiet", "--package", "bindgen", "--profile", "tool", ...TARGET_FOLDER]);
  // Linking and wasm-opt each use one core, so a module is finished while the next one compiles.
  const finishing: Promise<void>[] = [];
  for (const name of ALL_MODULES.filter((name) => names.includes(name))) {
    await compile(name);
    finishing.push(bindgen.then(() => finish(name)));
  }
  await Promise.all(finishing);
}

function compile(name: ModuleName): Promise<void> {
  report(`Building the ${name} module`);
  const level = MODULES[name] === "3" ? 3 : `"${MODULES[name]}"`;
  // Other people's crates keep the profile's level, and so are compiled once for all modules.
  const levels = [...SHARED_CRATES, `wasm-${name}`].map((crate) => `profile.wasm.package.${crate}.opt-level=${level}`);
  return run("cargo", [
    ...["rustc", "--package", `wasm-${name}`, "--crate-type", "cdylib", "--target", WASM_TARGET, ...TARGET_FOLDER],
    ...["--profile", "wasm", ...levels.flatMap((setting) => ["--config", setting])],
    ...(name in MOST_MEMORY ? ["--", `-Clink-arg=--max-memory=${MOST_MEMORY[name]}`] : []),
  ]);
}

async function finish(name: ModuleName): Promise<void> {
  const compiled = join("target", WASM_TARGET, "wasm", `wasm_${name}.wasm`);
  const [binary, stamp] = [join(OUT, `${name}_bg.wasm`), join(OUT, `${name}.stamp`)];
  const hash = createHash("sha256").update(String(QUICK));
  for (const input of [compiled, ...FINISHED_BY]) hash.update(readFileSync(input));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(stamp, { force: true });
  await run(join("target", "tool", "bindgen"), [compiled, name, OUT]);
  if (!QUICK) await runPackage("binaryen", "wasm-opt", [binary, `-O${MODULES[name]}`, "--output", binary]);
  const text = binaryToText(readFileSync(binary));
  writeFileSync(join(OUT, `${name}.inline.js`), `export default ${JSON.stringify(text)};\n`);
  writeFileSync(join(OUT, `${name}.inline.d.ts`), "declare const text: string;\nexport default text;\n");
  writeFileSync(stamp, digest);
}
