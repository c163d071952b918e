import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, outputOf, report, run, succeeds } from "./command.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const TEST_RUNNER = "wasm-bindgen-test-runner";

export function setUpWasmTarget(): void {
  if (outputOf("cargo", ["--version"]) === null) fail("Rust is missing. Install it from https://rustup.rs.");
  const targetLibrary = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!existsSync(targetLibrary ?? "") && !succeeds("rustup", ["target", "add", WASM_TARGET])) {
    fail(`Install Rust's ${WASM_TARGET} target, in the way that you installed Rust.`);
  }
}

export function setUpRustLinters(): void {
  const installed = ["fmt", "clippy"].every((tool) => outputOf("cargo", [tool, "--version"]) !== null);
  if (!installed && !succeeds("rustup", ["component", "add", "rustfmt", "clippy"])) {
    fail("Install rustfmt and clippy, in the way that you installed Rust.");
  }
}

/** Puts wasm-bindgen's test runner on PATH. It must be of the very version that the crates link. */
export async function setUpWasmTestRunner(): Promise<void> {
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync("Cargo.lock", "utf8"))?.[1];
  if (version === undefined) fail("Cargo.lock names no wasm-bindgen.");
  const isOnPath = (): boolean => outputOf(TEST_RUNNER, ["--version"])?.split(" ")[1] === version;
  if (isOnPath()) return;

  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const root = join(cache, "pins-and-paws", `wasm-bindgen-${version}`);
  process.env.PATH = [join(root, "bin"), process.env.PATH].join(delimiter);
  if (isOnPath()) return;

  report(`Installing ${TEST_RUNNER} ${version} in ${root}. This takes a few minutes, once.`);
  await run("cargo", ["install", "wasm-bindgen-cli", "--version", version, "--bin", TEST_RUNNER, "--root", root]);
}
