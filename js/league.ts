import binary from "../build/wasm/league.inline.js";
import type * as Rust from "../build/wasm/league.js";
import type { Game, HandicapTerms, Rules, Stats } from "../build/wasm/league.js";
import * as wasm from "../build/wasm/league.js";
import { lazyModule } from "./lazy-module.ts";
import type { Refusal } from "./refusal.ts";

export type { Ball, Game, HandicapTerms, LeaveRate, Rate, Rules, Stats } from "../build/wasm/league.js";
export type {
  ColumnChoice,
  ColumnRole,
  DateOrder,
  FileKind,
  SampleRow,
  Sheet,
  SheetColumn,
  SheetGame,
  SheetOptions,
  SheetProblem,
  SheetTable,
} from "../build/wasm/sheets.js";
export { readSheet } from "./sheets.ts";

/** What the functions of this module throw. */
export type LeagueError = Refusal<Rust.SheetError | Rust.HandicapError | Rust.BowlingError | Rust.InputError>;

const start = lazyModule(wasm.initSync, binary);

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
