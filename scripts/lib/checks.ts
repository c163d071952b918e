import { existsSync } from "node:fs";
import { report, run, runPackage } from "./command.ts";
import { cargo, setUpRustLinters } from "./rust-tools.ts";

const OUTSIDE_DATA = "../shared";

/** What needs neither WebAssembly nor a browser. */
export async function quickChecks(): Promise<void> {
  setUpRustLinters();
  report("Formatting, and the page's lints");
  await run("cargo", ["fmt", "--all", "--check"]);
  await run("cargo", ["fmt", "--manifest-path", "fuzz/Cargo.toml", "--check"]);
  await runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);

  const hasOutsideData = existsSync(OUTSIDE_DATA);
  report(`The rules, natively${hasOutsideData ? "" : `. Skipping the outside cases, as ${OUTSIDE_DATA} is absent`}`);
  await cargo(
    "test",
    "--quiet",
    "--features",
    "pins-and-paws-sheets/workbooks",
    "--",
    ...(hasOutsideData ? ["--include-ignored"] : []),
  );
}

export async function lintRust(): Promise<void> {
  report("Rust's lints");
  const clippy = (...args: string[]): Promise<void> => cargo("clippy", "--quiet", ...args, "--", "-D", "warnings");
  await clippy("--workspace", "--all-targets");
  // A user may pick one feature alone. Only the public crate is checked again, which takes seconds.
  for (const feature of ["bowling", "league", "jungle"]) {
    await clippy("--package", "pins-and-paws", "--no-default-features", "--features", feature);
  }
  await clippy("--package", "pins-and-paws-sheets");
}
