import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { report, runPackage } from "../lib/command.ts";
import { buildPackage } from "./package.ts";
import { buildSite, SINGLE_FILE_NAME, SITE } from "./site.ts";
import { ALL_MODULES, buildWasm } from "./wasm.ts";

export async function buildAll(): Promise<void> {
  await buildWasm(ALL_MODULES, "wasm-release");
  report("Checking types, and that every message is translated");
  await runPackage("typescript", "tsc", []);
  await runPackage("typescript", "tsc", ["--project", "www/src/shell/offline/service-worker"]);
  report("Building the package and the site");
  await Promise.all([buildPackage(), buildSite()]);
  copyFileSync(join(SITE, SINGLE_FILE_NAME), join("dist", SINGLE_FILE_NAME));
}
