// Reading sheets and working out statistics at three sizes, beside `JSON.parse` on the same games.
// Each size has a process of its own, since a WebAssembly memory never shrinks.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { initSync } from "../build/wasm/league.js";
import { readSheet, stats } from "../js/league.ts";
import { leagueGames, sheetOf } from "../www/tests/support/league-games.ts";

const SIZES = [1_000, 10_000, 100_000];
const RUNS = 3;
const NAMES = ["Ana", "Bo", "سارا", "علی"];

const binary = readFileSync(new URL("../build/wasm/league_bg.wasm", import.meta.url));

/** The median processor time, which other programs on the machine do not sway. */
function milliseconds(job: () => unknown): string {
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    job();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return `${(times.sort((one, other) => one - other)[RUNS >> 1] ?? NaN).toFixed(0)} ms`;
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function measure(count: number): Record<string, string> {
  const { memory } = initSync({ module: binary });
  const file = new TextEncoder().encode(sheetOf(leagueGames(count, { names: NAMES, daysApart: 1 })));
  const { games, problems } = readSheet(file);
  if (games.length !== count || problems.length > 0) throw new Error("The sheet was misread.");
  const wasmMemory = megabytes(memory.buffer.byteLength);
  const [balls, json] = [games.map((game) => game.balls ?? []), JSON.stringify(games)];
  return {
    file: megabytes(file.length),
    readSheet: milliseconds(() => readSheet(file)),
    "JSON.parse": milliseconds(() => JSON.parse(json)),
    stats: milliseconds(() => stats(balls)),
    "wasm memory": wasmMemory,
  };
}

const size = process.argv[2];
if (size === undefined) {
  const inOwnProcess = (count: number): unknown =>
    JSON.parse(
      execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), `${count}`], {
        encoding: "utf8",
      }),
    );
  console.table(Object.fromEntries(SIZES.map((count) => [`${count} games`, inOwnProcess(count)])));
  console.log(`The module is ${(gzipSync(binary, { level: 9 }).length / 1000).toFixed(0)} kB gzip.`);
} else {
  console.log(JSON.stringify(measure(Number(size))));
}
