// Reading sheets and working out statistics at three sizes, beside `JSON.parse` on the same games.
// Then the files that are hardest to read. Each has a process of its own, since a WebAssembly
// memory never shrinks.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { initSync } from "../build/wasm/import.js";
import { type LeagueError, readSheet, stats } from "../js/league.ts";
import { leagueGames, sheetOf } from "../www/tests/support/league-games.ts";
import { HARD_FILES } from "./lib/hard-files.ts";

const SIZES = [1_000, 10_000, 100_000];
const RUNS = 3;
const LATER_RUNS = 15;
const NAMES = ["Ana", "Bo", "سارا", "علی"];
/** So many nights, a day apart, run past today. */
const OPTIONS = { today: "9999-12-31" };

const binary = readFileSync(new URL("../build/wasm/import_bg.wasm", import.meta.url));

/** The median processor time, which other programs on the machine do not sway. */
function milliseconds(job: () => unknown, runs = RUNS): string {
  const times = Array.from({ length: runs }, () => {
    const start = process.cpuUsage();
    job();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return `${(times.sort((one, other) => one - other)[runs >> 1] ?? NaN).toFixed(0)} ms`;
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function measure(count: number): Record<string, string> {
  const { memory } = initSync({ module: binary });
  const file = new TextEncoder().encode(sheetOf(leagueGames(count, { names: NAMES, daysApart: 1 })));
  const { games, problems } = readSheet(file, OPTIONS);
  if (games.length !== count || problems.length > 0) throw new Error("The sheet was misread.");
  const wasmMemory = megabytes(memory.buffer.byteLength);
  const [balls, json] = [games.map((game) => game.balls ?? []), JSON.stringify(games)];
  return {
    file: megabytes(file.length),
    readSheet: milliseconds(() => readSheet(file, OPTIONS)),
    // The first calls share the processor with the engine's optimising compiler.
    "once optimised": milliseconds(() => readSheet(file, OPTIONS), count > 10_000 ? RUNS : LATER_RUNS),
    "JSON.parse": milliseconds(() => JSON.parse(json)),
    stats: milliseconds(() => stats(balls)),
    "wasm memory": wasmMemory,
  };
}

function measureHard(file: Uint8Array): Record<string, string> {
  const before = process.memoryUsage.rss();
  let outcome = "";
  const time = milliseconds(() => {
    try {
      const { games, problems } = readSheet(file);
      outcome = `${games.length} games, ${problems.length} problems`;
    } catch (error) {
      outcome = (error as LeagueError).code;
    }
  }, 1);
  const peak = process.resourceUsage().maxRSS * 1024;
  return {
    file: megabytes(file.length),
    outcome,
    readSheet: time,
    "process before": megabytes(before),
    "process at peak": megabytes(peak),
  };
}

function inOwnProcess(argument: string): unknown {
  const command = [...process.execArgv, fileURLToPath(import.meta.url), argument];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

const job = process.argv[2];
if (job === undefined) {
  console.table(Object.fromEntries(SIZES.map((count) => [`${count} games`, inOwnProcess(`${count}`)])));
  const folder = mkdtempSync(join(tmpdir(), "pins-and-paws-"));
  const hard = Object.entries(HARD_FILES).map(([name, make]) => {
    writeFileSync(join(folder, "file"), make());
    return [name, inOwnProcess(join(folder, "file"))];
  });
  rmSync(folder, { recursive: true });
  console.table(Object.fromEntries(hard));
  console.log(`The reader's module is ${(gzipSync(binary, { level: 9 }).length / 1000).toFixed(0)} kB gzip.`);
} else {
  console.log(JSON.stringify(isAbsolute(job) ? measureHard(readFileSync(job)) : measure(Number(job))));
}
