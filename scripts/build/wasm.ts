import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binaryToText } from "../../js/binary-text.ts";
import { fail, report, runPackage } from "../lib/command.ts";
import { bindgen, buildBindgen, cargo, setUpWasmTarget, WASM_TARGET } from "../lib/rust-tools.ts";

/** Each is a program of `crates/wasm`. */
export const PACKAGE_MODULES = ["import", "jungle", "club", "league", "leaderboard", "card", "bowling"] as const;
export const SITE_MODULES = ["import", "app", "jungle", "club", "lane", "card"] as const;
export const ALL_MODULES = [...new Set([...SITE_MODULES, ...PACKAGE_MODULES])];
type ModuleName = (typeof ALL_MODULES)[number];

/** Cargo's profiles for WebAssembly. */
export type Profile = "wasm-dev" | "wasm-release";

/** Optimised for size, the opponent thinks nearly three times as long. Libraries keep their level, and so compile once. */
const FOR_SPEED = [
  "--no-default-features",
  ...["pins-and-paws", "wasm"].map((crate) => `--config=profile.wasm-release.package.${crate}.opt-level=3`),
];

/** gzip does best with like functions side by side, and saves more than the two skipped passes would. */
const OPTIMISATIONS = [
  "--reorder-functions-by-name",
  "-Oz",
  "--skip-pass=inlining-optimizing",
  "--skip-pass=merge-similar-functions",
  "--strip-debug",
  "--strip-target-features",
];

const LARGEST_MODULE = 8 * 2 ** 20;
const OUT = "build/wasm";
const FINISHED_BY = ["crates/bindgen/src/main.rs", "scripts/build/wasm.ts", "js/binary-text.ts", "package-lock.json"];

/** Writes each module's binary, glue, types and copy as text to `build/wasm`. */
export async function buildWasm(names: readonly ModuleName[], profile: Profile): Promise<void> {
  setUpWasmTarget();
  report("Compiling the rules");
  mkdirSync(OUT, { recursive: true });
  const hasBindgen = buildBindgen();
  const forSpeed = names.filter((name) => name === "jungle" && profile === "wasm-release");
  const others = names.filter((name) => !forSpeed.includes(name));
  const build = async (group: ModuleName[], settings: string[]): Promise<void> => {
    if (group.length === 0) return;
    const programs = group.map((name) => `--bin=${name}`);
    const target = ["--target", WASM_TARGET, "--profile", profile];
    await Promise.all([hasBindgen, cargo("build", "--package", "wasm", ...programs, ...target, ...settings)]);
    await Promise.all(group.map((name) => finish(name, profile)));
  };
  await Promise.all([build(others, []), build(forSpeed, FOR_SPEED)]);
}

async function finish(name: ModuleName, profile: Profile): Promise<void> {
  const compiled = join("target", WASM_TARGET, profile, `${name}.wasm`);
  const [binary, stamp] = [join(OUT, `${name}_bg.wasm`), join(OUT, `${name}.stamp`)];
  const hash = createHash("sha256");
  for (const input of [compiled, ...FINISHED_BY]) hash.update(readFileSync(input));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(stamp, { force: true });
  await bindgen(compiled, name, OUT);
  refuseTypesOfOneName(name);
  if (profile === "wasm-release") {
    await runPackage("binaryen", "wasm-opt", [binary, ...OPTIMISATIONS, "--output", binary]);
  }
  const bytes = readFileSync(binary);
  if (name === "app" && bytes.length > LARGEST_MODULE) fail(`${binary} is too large for Chrome to start.`);
  const text = binaryToText(bytes);
  writeFileSync(join(OUT, `${name}.inline.js`), `export default ${JSON.stringify(text)};\n`);
  writeFileSync(join(OUT, `${name}.inline.d.ts`), "declare const text: string;\nexport default text;\n");
  writeFileSync(stamp, digest);
}

/** TypeScript would merge two interfaces of one name, and say nothing. */
function refuseTypesOfOneName(name: ModuleName): void {
  const types = readFileSync(join(OUT, `${name}.d.ts`), "utf8").match(/(?<=^export (type|interface|class) )\w+/gm);
  const repeated = types?.find((type, index) => types.indexOf(type) < index);
  if (repeated !== undefined) fail(`Two Rust types in the ${name} module are called ${repeated}. Rename one.`);
}
