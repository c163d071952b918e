import { buildAll } from "./build/index.ts";
import { setUpBrowsers } from "./lib/browsers.ts";
import { quickChecks } from "./lib/checks.ts";
import { fail, report, run, runPackage } from "./lib/command.ts";
import { setUpWasmTarget, setUpWasmTestRunner, WASM_TARGET } from "./lib/rust-tools.ts";

const clippy = (...args: string[]): Promise<void> =>
  run("cargo", ["clippy", "--quiet", ...args, "--", "-D", "warnings"]);

if (process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0) {
  fail(`The tests need Node 20.19 or later, and this is ${process.versions.node}.`);
}
setUpWasmTarget();
await setUpWasmTestRunner();
setUpBrowsers();

await quickChecks();

report("Rust's lints");
await clippy("--all-targets", "--features", "workbooks");
await clippy("--package", "bindgen", "--profile", "tool");
await clippy("--package", "wasm-*", "--all-targets", "--target", WASM_TARGET);
for (const feature of ["bowling", "league", "jungle"]) {
  await clippy("--package", "pins-and-paws", "--no-default-features", "--features", feature);
}

report("The JavaScript boundary");
await run("cargo", ["test", "--package", "wasm-tests", "--target", WASM_TARGET]);

await buildAll();

report("The page, in browsers");
await runPackage("@playwright/test", "playwright", ["test", "--config", "www/tests"]);

report("The package and the crate, as their users get them");
await runPackage("@playwright/test", "playwright", ["test", "--config", "tests/package"]);
