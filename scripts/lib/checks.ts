import { report, run, runPackage } from "./command.ts";
import { setUpRustLinters } from "./rust-tools.ts";

/** What needs neither WebAssembly nor a browser. */
export async function quickChecks(): Promise<void> {
  setUpRustLinters();
  report("Formatting, and the page's lints");
  await run("cargo", ["fmt", "--all", "--check"]);
  await run("cargo", ["fmt", "--manifest-path", "fuzz/Cargo.toml", "--check"]);
  await runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  report("The rules, natively");
  await run("cargo", ["test", "--quiet", "--features", "workbooks"]);
}
