import { report, runPackage } from "../lib/command.ts";
import { buildSite } from "./site.ts";
import { buildWasm } from "./wasm.ts";

export async function buildAll(): Promise<void> {
  buildWasm();
  report("Checking types, and that every message is translated");
  runPackage("typescript", "tsc", []);
  report("Building the site");
  await buildSite();
}
