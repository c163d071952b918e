import binary from "../build/wasm/league.inline.js";
import type * as Rust from "../build/wasm/league.js";
import type {
  Game,
  HandicapTerms,
  Pairing,
  Rules,
  Season,
  Standings,
  Stats,
  WeeklySheet,
} from "../build/wasm/league.js";
import * as wasm from "../build/wasm/league.js";
import { lazyModule } from "./lazy-module.ts";
import type { Refusal } from "./refusal.ts";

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
} from "../build/wasm/import.js";
export type {
  AverageBasis,
  Award,
  AwardKind,
  Ball,
  BowlerStanding,
  Carried,
  Contest,
  Counted,
  CountedAs,
  Entrant,
  Game,
  Half,
  HandicapTerms,
  HandPoints,
  High,
  Highs,
  LeagueAverage,
  LeaveRate,
  Line,
  LineResult,
  MatchOutcome,
  Member,
  Pairing,
  Placing,
  PointRules,
  Qualifying,
  Rate,
  Rules,
  Score,
  Season,
  SeasonMatch,
  SeasonRules,
  SeasonTeam,
  SeasonWeek,
  Side,
  SideResult,
  Standings,
  Stats,
  TeamCarried,
  TeamHandicap,
  TeamStanding,
  TieBreak,
  Title,
  Verdict,
  WeeklySheet,
  WeekResult,
} from "../build/wasm/league.js";
export { leaderboard } from "./leaderboard.ts";
export { readSheet } from "./sheets.ts";

/** A season's fault, and where it is. The week counts from 1. */
export type SeasonError = Rust.SeasonFault & {
  details: { week: number | null; team: string | null; bowler: string | null };
};

/** What the functions of this module throw. */
export type LeagueError = Refusal<
  Rust.SheetError | Rust.HandicapError | SeasonError | Rust.BowlingError | Rust.InputError
>;

// Marked pure, so that a bundle that takes only `readSheet` or `leaderboard` leaves this module out.
const start = /* @__PURE__ */ lazyModule(wasm.initSync, binary);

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

/** The matches of each week. Everyone meets once before anyone meets again, and teams move around the lanes. */
export function schedule(teams: number, weeks: number): Pairing[][] {
  start();
  return wasm.schedule(teams, weeks);
}

/** How a season stands. One that is wrong is refused, with the week, the team and the bowler. */
export function standings(season: Season): Standings {
  start();
  return wasm.standings(season);
}

/** The standings, high scores and every match as they were after a week, from 1, or else after the latest. */
export function weeklySheet(season: Season, week?: number | null): WeeklySheet {
  start();
  return wasm.weeklySheet(season, week);
}
