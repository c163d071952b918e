import type { Counted, LeagueAverage, MatchOutcome, WeeklySheet } from "../../build/wasm/league.js";
import type { SeasonWords } from "./words.ts";
export interface Wording {
    sheet: WeeklySheet;
    t: SeasonWords;
}
export declare function teamName({ sheet }: Wording, team: number): string;
export declare function bowlerName({ sheet, t }: Wording, bowler: number | null): string;
export declare function lanesOf({ t }: Wording, { lane }: MatchOutcome): string;
export declare function scoreText({ t }: Wording, { kind, pins }: Counted): string;
/** Where a league average comes from, and the handicap that it gives. */
export declare function explainAverage({ sheet: { rules }, t }: Wording, average: LeagueAverage | null): string;
/** A sentence for each point of a match. */
export declare function explainPoints(wording: Wording, { sides, note }: MatchOutcome): string[];
/** A sentence for each line of a match. */
export declare function explainHandicaps(wording: Wording, { sides }: MatchOutcome): string[];
