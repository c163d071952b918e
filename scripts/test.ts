import { buildAll } from "./build/index.ts";
import { browserPath } from "./lib/browsers.ts";
import { quickChecks } from "./lib/checks.ts";
import { report, run, runPackage } from "./lib/command.ts";
import { setUpWasmTarget, setUpWasmTestRunner, WASM_TARGET } from "./lib/rust-tools.ts";

const clippy = (...args: string[]): Promise<void> =>
  run("cargo", ["clippy", "--quiet", ...args, "--", "-D", "warnings"]);

setUpWasmTarget();
await setUpWasmTestRunner();
browserPath("Chromium");
browserPath("Firefox");

await quickChecks();

report("Rust's lints");
await clippy("--all-targets");
await clippy("--package", "bindgen", "--profile", "tool");
await clippy("--package", "wasm-*", "--all-targets", "--target", WASM_TARGET);
for (const feature of ["bowling", "league", "jungle"]) {
  await clippy("--package", "pins-and-paws", "--no-default-features", "--features", feature);
}

report("The JavaScript boundary");
await run("cargo", ["test", "--quiet", "--package", "wasm-tests", "--target", WASM_TARGET]);

await buildAll();

report("The page, in browsers");
await runPackage("@playwright/test", "playwright", ["test", "--config", "www/tests"]);

report("The package and the crate, as their users get them");
await runPackage("@playwright/test", "playwright", ["test", "--config", "tests/package"]);
