import type { Ball, Frame, Recap } from "../../build/wasm/club.js";
import { type ScoreTable } from "./score-tables.ts";
import { type Wording } from "./words.ts";
/** A night in words and figures. The screen, the print, the picture and `<bowling-sheet>` each draw all of this. */
export interface Report {
    title: string;
    facts: string[];
    result: string;
    tables: ScoreTable[];
    games: {
        title: string;
        cards: ReportCard[];
    }[];
    fileName: string;
}
export interface ReportCard {
    name: string;
    notes: string[];
    score: string;
    frames: Frame[];
    balls: Ball[];
    team: number | null;
    credits: string[];
}
export declare function reportOf(recap: Recap, wording: Wording): Report;
/** One card alone, under the night's heading. `team` counts for a team's own card. */
export declare function reportOfCard(recap: Recap, wording: Wording, game: number, bowler: number | null, team: number | null): Report;
