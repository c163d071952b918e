import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const GAME = "X X X 72 (8)/ F9 X 7/ 9- XX8";

/** The folder, outside the checkout, where `install.ts` installed the packed package. */
export const consumer = () => process.env.PACKAGE_CONSUMER;

/** `npm test` passes its settings down, and some of them would point npm back at the checkout. */
export function ownEnvironment() {
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local_prefix)/.test(name));
  return { ...Object.fromEntries(inherited), FORCE_COLOR: "0" };
}

/** What a command prints. If it fails, that is in the error. */
export function output(cwd, [program, ...args]) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: ownEnvironment(),
    encoding: "utf8",
    maxBuffer: 100_000_000,
    shell: program === "npm" && process.platform === "win32",
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")}\n${error ?? ""}${stdout}${stderr}`);
  return stdout.trim();
}

export function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** A new folder with these files, from which the installed package can be imported. */
export const project = (files) => writeFiles(mkdtempSync(join(consumer(), "project-")), files);

/** What the type checker says of a source, both as a module and as CommonJS. It throws if that is an error. */
export function typeCheck(source, compilerOptions) {
  return typeCheckIn(project({ "main.mts": source, "main.cts": source }), compilerOptions);
}

export function typeCheckIn(folder, compilerOptions) {
  const strict = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false, noEmit: true, types: [] };
  const config = JSON.stringify({ compilerOptions: { ...strict, ...compilerOptions } });
  writeFiles(folder, { "tsconfig.json": config });
  const { bin } = JSON.parse(readFileSync(join(ROOT, "node_modules/typescript/package.json"), "utf8"));
  return output(folder, ["node", join(ROOT, "node_modules/typescript", bin.tsc)]);
}
