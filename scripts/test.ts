import { buildAll } from "./build/index.ts";
import { MODULES } from "./build/wasm.ts";
import { browserPath } from "./lib/browsers.ts";
import { report, run, runPackage } from "./lib/command.ts";
import { setUpRustLinters, setUpWasmTools, WASM_TARGET } from "./lib/rust-tools.ts";

const NO_WARNINGS = ["--", "--deny", "warnings"];

setUpRustLinters();
setUpWasmTools();
browserPath("Chromium");
browserPath("Firefox");

report("Formatting and lints");
run("cargo", ["fmt", "--check"]);
runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
run("cargo", ["clippy", "--all-targets", "--features", "_records", ...NO_WARNINGS]);
run("cargo", ["clippy", "--lib", "--test", "wasm", "--all-features", "--target", WASM_TARGET, ...NO_WARNINGS]);
for (const name of Object.keys(MODULES)) {
  run("cargo", [
    "clippy",
    "--no-default-features",
    "--features",
    `_wasm-${name}`,
    "--target",
    WASM_TARGET,
    ...NO_WARNINGS,
  ]);
}

report("The rules, natively");
run("cargo", ["test", "--features", "_records"]);
report("The JavaScript boundary");
run("cargo", ["test", "--test", "wasm", "--all-features", "--target", WASM_TARGET]);

await buildAll();

report("The page, in browsers");
runPackage("@playwright/test", "playwright", ["test", "--config", "www/tests"]);

report("The package and the crate, as their users get them");
runPackage("@playwright/test", "playwright", ["test", "--config", "tests/package"]);
