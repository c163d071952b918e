// Runs a program of wasm-bindgen-test in Node. The official runner takes minutes to compile.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { fail } from "./lib/command.ts";
import { bindgen, buildBindgen } from "./lib/rust-tools.ts";

const OUT = "build/wasm-tests";
const [program = "", filter = ""] = process.argv.slice(2);

await buildBindgen();
await bindgen(program, "tests", OUT);
Object.assign(globalThis, { __wbg_test_invoke: (test: () => void) => test(), __wbgtest_og_console_log: console.log });
const glue = await import(pathToFileURL(resolve(OUT, "tests.js")).href);
const exported = glue.initSync({ module: readFileSync(`${OUT}/tests_bg.wasm`) });
const names = Object.keys(exported).filter((name) => name.startsWith("__wbgt_") && name.includes(filter));
if (names.length === 0) fail(`${program} has no such tests.`);
const passed = await new glue.WasmBindgenTestContext(false).run(names.map((name) => exported[name]));
if (!passed) fail("A test in WebAssembly failed.");
