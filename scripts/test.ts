import { buildAll } from "./build/index.ts";
import { setUpBrowsers } from "./lib/browsers.ts";
import { lintRust, quickChecks } from "./lib/checks.ts";
import { fail, report, runPackage } from "./lib/command.ts";
import { cargo, setUpWasmTarget, WASM_TARGET } from "./lib/rust-tools.ts";

if (process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0) {
  fail(`The tests need Node 20.19 or later, and this is ${process.versions.node}.`);
}
setUpWasmTarget();
setUpBrowsers();

await quickChecks();
await lintRust();
await buildAll();

report("The JavaScript boundary");
await cargo("test", "--package", "wasm", "--lib", "--target", WASM_TARGET, "--profile", "wasm-release");

report("The package and the crate, as their users get them");
await runPackage("@playwright/test", "playwright", ["test", "--config", "tests/package"]);

report("The page, in browsers");
await runPackage("@playwright/test", "playwright", ["test", "--config", "www/tests"]);
report("All tests passed");
