import type * as Rust from "./league-data.cjs";
import type { Game, HandicapTerms, Rules, Sheet, SheetOptions, Stats } from "./league-data.cjs";
import type { Refusal } from "./refusal.cjs";
export type { Ball, DateOrder, FileKind, Game, HandicapTerms, LeaveRate, Rate, Rules, Sheet, SheetGame, SheetOptions, SheetProblem, Stats, } from "./league-data.cjs";
/** What the functions of this module throw. */
export type LeagueError = Refusal<Rust.SheetError | Rust.HandicapError | Rust.BowlingError | Rust.InputError>;
/** Reads the games of a CSV or text file. A bad row is listed in `problems`, and the rest still come in. */
export declare function readSheet(file: string | Uint8Array, options?: SheetOptions): Sheet;
/** The pins added to each game of a bowler with this average. */
export declare function handicap(average: number, terms: HandicapTerms): number;
/** The statistics of those games that are complete. An illegal game is refused. */
export declare function stats(games: readonly Game[], rules?: Rules): Stats;
