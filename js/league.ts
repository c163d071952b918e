import binary from "../build/wasm/league.inline.js";
import type * as Rust from "../build/wasm/league.js";
import type { Game, HandicapTerms, Rules, Sheet, SheetOptions, Stats } from "../build/wasm/league.js";
import * as wasm from "../build/wasm/league.js";
import { lazyModule } from "./lazy-module.ts";
import type { Refusal } from "./refusal.ts";

export type {
  Ball,
  DateOrder,
  FileKind,
  Game,
  HandicapTerms,
  LeaveRate,
  Rate,
  Rules,
  Sheet,
  SheetGame,
  SheetOptions,
  SheetProblem,
  Stats,
} from "../build/wasm/league.js";

/** What the functions of this module throw. */
export type LeagueError = Refusal<Rust.SheetError | Rust.HandicapError | Rust.BowlingError | Rust.InputError>;

const start = lazyModule(wasm.initSync, binary);

/** Reads the games of a CSV or text file. A bad row is listed in `problems`, and the rest still come in. */
export function readSheet(file: string | Uint8Array, options?: SheetOptions): Sheet {
  start();
  return wasm.readSheet(file, options);
}

/** The pins added to each game of a bowler with this average. */
export function handicap(average: number, terms: HandicapTerms): number {
  start();
  return wasm.handicap(average, terms);
}

/** The statistics of those games that are complete. An illegal game is refused. */
export function stats(games: readonly Game[], rules?: Rules): Stats {
  start();
  return wasm.stats(games, rules);
}
