import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, outputOf, run, succeeds } from "./command.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";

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

export function cargo(command: string, ...args: string[]): Promise<void> {
  return run("cargo", [command, "--locked", "--target-dir", "target", ...args]);
}

export function buildBindgen(): Promise<void> {
  return cargo("build", "--quiet", "--package", "bindgen", "--profile", "tool");
}

/** Writes a module's binary, glue and types. `buildBindgen` must have run. */
export function bindgen(module: string, name: string, folder: string): Promise<void> {
  return run(join("target", "tool", "bindgen"), [module, name, folder]);
}
