import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { report, runPackage } from "../lib/command.ts";
import { buildPackage } from "./package.ts";
import { buildSite, SINGLE_FILE_NAME, SITE } from "./site.ts";
import { buildWasm } from "./wasm.ts";

export async function buildAll(): Promise<void> {
  buildWasm();
  report("Checking types, and that every message is translated");
  runPackage("typescript", "tsc", []);
  runPackage("typescript", "tsc", ["--project", "www/src/offline/service-worker"]);
  report("Building the package");
  await buildPackage();
  report("Building the site");
  await buildSite();
  copyFileSync(join(SITE, SINGLE_FILE_NAME), join("dist", SINGLE_FILE_NAME));
}
