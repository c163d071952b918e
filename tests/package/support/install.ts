import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output, ROOT, writeFiles } from "./project.ts";

export default function installPackedPackage() {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "pins-and-paws-"));
  writeFiles(folder, { "package.json": '{ "private": true, "type": "module" }' });
  const [{ filename }] = JSON.parse(output(ROOT, ["npm", "pack", "--json", "--pack-destination", folder]));
  // Offline, so that the install fails if the package ever needs another.
  output(folder, ["npm", "install", "--offline", "--no-audit", `./${filename}`]);
  process.env.PACKAGE_CONSUMER = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
