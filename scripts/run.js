// Runs a TypeScript task, installing the npm packages first if they are missing or out of date.
// This file is plain JavaScript because it has to run before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function packagesAreInstalled() {
  const locked = readJson("package-lock.json").packages;
  return Object.keys(readJson("package.json").devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`]?.version;
  });
}

/** @param {import("node:child_process").SpawnSyncReturns<Buffer>} result */
function exitOnFailure(result) {
  if (result.status !== 0) process.exit(result.status ?? 1);
}

if (!packagesAreInstalled()) {
  // `npm pack --json` reads this script's standard output, so progress goes to standard error.
  const install = "npm ci --ignore-scripts --include=dev --no-dry-run";
  exitOnFailure(spawnSync(install, { shell: true, stdio: ["ignore", 2, 2] }));
}
const node = ["--import", "tsx", "--import", "./scripts/lib/exit-on-failure.ts"];
exitOnFailure(spawnSync(process.execPath, [...node, ...process.argv.slice(2)], { stdio: "inherit" }));
