// The scorer beside npm's `bowling`, on the same games, and its memory over a million calls.
import { createRequire } from "node:module";
import { initSync } from "../build/wasm/bowling.js";
import { score, total } from "../js/bowling.ts";
import { variedGames } from "./lib/varied-games.ts";

const GAMES = 500;
const ROUNDS = 300;
const PEER = "npm bowling";

const peer: (frames: string[]) => { cumulative: number }[] = createRequire(import.meta.url)("bowling");

// The peer gets each game already cut into frames, and is spared those that it refuses or gets wrong.
const games = variedGames(2 * GAMES)
  .map(({ notation, balls, total }) => ({ notation, frames: notation.split(" "), commas: balls.join(), balls, total }))
  .filter(({ frames, total }) => {
    try {
      return peer(frames).at(-1)?.cumulative === total;
    } catch {
      return false;
    }
  })
  .slice(0, GAMES);

const contenders: Record<string, (game: (typeof games)[number]) => number | undefined> = {
  [PEER]: ({ frames }) => peer(frames).at(-1)?.cumulative,
  "total(marks)": ({ notation }) => total(notation),
  "total(counts as text)": ({ commas }) => total(commas),
  "total(list of balls)": ({ balls }) => total(balls),
  "score(marks)": ({ notation }) => score(notation).total,
};

// Short rounds in turn, and the best of each: other work on the machine then slows none unfairly.
const best = new Map<string, number>();
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, contender] of Object.entries(contenders)) {
    const start = performance.now();
    for (const game of games) if (contender(game) !== game.total) throw new Error(`${name} got a wrong total.`);
    best.set(name, Math.min(best.get(name) ?? Infinity, ((performance.now() - start) * 1e6) / games.length));
  }
}
console.table(
  [...best].map(([call, time]) => ({
    call,
    "ns a game": Math.round(time),
    "times as fast": Number(((best.get(PEER) ?? 0) / time).toFixed(2)),
  })),
);

// The module has started, so this only hands back its exports.
const { memory } = initSync({ module: new Uint8Array() });
const usage = [];
for (let calls = 0; calls <= 1_000_000; calls += games.length) {
  if (calls % 250_000 === 0) {
    globalThis.gc?.();
    const kB = (bytes: number) => Math.round(bytes / 1000);
    usage.push({ calls, "wasm kB": kB(memory.buffer.byteLength), "heap kB": kB(process.memoryUsage().heapUsed) });
  }
  for (const game of games) score(game.notation);
}
console.table(usage);
