// Builds, then runs every benchmark in this folder, or those named: `npm run bench -- scorer embed`.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { buildAll } from "../scripts/build/index.ts";
import { fail, report, run } from "../scripts/lib/command.ts";

const known = readdirSync("bench")
  .filter((file) => file.endsWith(".ts") && file !== "index.ts")
  .map((file) => file.replace(/\.ts$/, ""));
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) fail(`There is no benchmark called ${unknown}. Choose from: ${known.join(", ")}.`);

await buildAll();
report(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of named.length > 0 ? named : known) {
  report(name);
  // Each has a process of its own, so that one's garbage and compiled code do not sway the next.
  await run(process.execPath, ["--expose-gc", "--import", "tsx", `bench/${name}.ts`]);
}
