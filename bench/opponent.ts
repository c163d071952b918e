// The opponent in WebAssembly: its time at the full budget, how far it overruns `timeMs`, and its
// memory.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { initSync } from "../build/wasm/jungle.js";
import { apply, chooseAction, type Match, mustPass, newMatch, type Species } from "../js/jungle.ts";

const binary = readFileSync(new URL("../build/wasm/jungle_bg.wasm", import.meta.url));
const { memory } = initSync({ module: binary });

const wallClock = performance.now.bind(performance);

/** Stands still while other programs have the processor, so it is fair on a busy machine. */
function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function time(clock: () => number, job: () => unknown): number {
  const start = clock();
  job();
  return clock() - start;
}

function summary(times: number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (fraction: number): string => (sorted[Math.floor(fraction * (sorted.length - 1))] ?? NaN).toFixed(1);
  return `median ${at(0.5)} ms, worst ${at(1)} ms, of ${times.length}`;
}

/** Every `step`th position of a match between two `medium` players in which there is a choice. */
function positions(seed: string, step: number): Match[] {
  const found: Match[] = [];
  let match = newMatch({ seed });
  while (match.phase !== "over") {
    if (match.phase === "battle" && !mustPass(match)) found.push(match);
    match = apply(match, chooseAction(match, { level: "medium" }));
  }
  return found.filter((_, index) => index % step === 0);
}

/** Ten animals with two attacks each, and as few twins as that allows. */
function widestPosition(): Match {
  const species: Species[] = ["lion", "bear", "tiger", "elephant", "cow"];
  const enemies: Species[] = [...species, "wolf", "boar", "hippo", "fox", "vulture"];
  const hands: [Species[], Species[]] = [[...species, ...species], enemies];
  let match = newMatch({ hands, first: 0 });
  // Small blows from one of each pair leave no twins at all.
  const attacks = ["wound", "wound", "wound", "attack", "attack"] as const;
  match = apply(match, { type: "attack", attackers: attacks.map((attack, card) => ({ card, attack })), target: 3 });
  return apply(match, { type: "attack", attackers: [{ card: 3, attack: "attack" }], target: 3 });
}

console.log(`jungle.wasm: ${(gzipSync(binary, { level: 9 }).length / 1000).toFixed(1)} kB gzip`);

const played = ["bench-1", "bench-2"].flatMap((seed) => positions(seed, 5));
const full = played.map((match) => time(cpuClock, () => chooseAction(match)));
console.log(`hard at its full budget, CPU time: ${summary(full)}`);
console.log(`memory after that: ${(memory.buffer.byteLength / 1e6).toFixed(1)} MB`);

const groups = { "widest position": [widestPosition()], draft: [newMatch({ seed: "bench" })], "match play": played };
for (const [clockName, clock] of Object.entries({ CPU: cpuClock, wall: wallClock })) {
  performance.now = clock;
  for (const timeMs of [0, 20, 100]) {
    for (const [name, matches] of Object.entries(groups)) {
      const trials = matches.length === 1 ? Array.from({ length: 10 }, () => matches).flat() : matches;
      const overruns = trials.map((match) => Math.max(0, time(clock, () => chooseAction(match, { timeMs })) - timeMs));
      console.log(`overrun of timeMs ${timeMs}, ${name}, ${clockName} clock: ${summary(overruns)}`);
    }
  }
}
