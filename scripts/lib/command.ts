import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A failure whose message says all that the person who ran the task needs. */
export class Failure extends Error {}

export function fail(message: string): never {
  throw new Failure(message);
}

/** Progress goes to standard error, which leaves standard output to `npm pack --json`. */
export function report(step: string): void {
  console.error(`\n== [${Math.round(process.uptime())} s] ${step}`);
}

export function succeeds(program: string, args: readonly string[]): boolean {
  return spawnSync(program, args, { stdio: "inherit" }).status === 0;
}

export async function run(program: string, args: readonly string[]): Promise<void> {
  const [status] = await once(spawn(program, args, { stdio: "inherit" }), "exit").catch(() => [null]);
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** The script of a program from an installed npm package. */
function packageProgram(name: string, program: string): string {
  const folder = join("node_modules", name);
  const { bin }: { bin: string | Record<string, string> } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  return join(folder, typeof bin === "string" ? bin : (bin[program] ?? program));
}

export function runPackage(name: string, program: string, args: readonly string[]): Promise<void> {
  return run(process.execPath, [packageProgram(name, program), ...args]);
}

/** What a program prints, or null if it is missing or fails. */
export function outputOf(program: string, args: readonly string[]): string | null {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
