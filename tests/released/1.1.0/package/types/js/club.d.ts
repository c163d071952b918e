import type { BowlingSheet } from "./club/sheet/element.ts";
import type { BowlingStandings } from "./club/standings/element.ts";
export type { WrittenNight as Night } from "../build/wasm/club.js";
export type { SheetProps, StandingsProps } from "./club/jsx.d.ts";
export { BowlingSheet, type NightError } from "./club/sheet/element.ts";
export type { SheetWords } from "./club/sheet/words.ts";
export { BowlingStandings, type StandingsError } from "./club/standings/element.ts";
export type { StandingsWords } from "./club/standings/words.ts";
export { BowlingScorecard } from "./scorecard.ts";
declare global {
    interface HTMLElementTagNameMap {
        "bowling-sheet": BowlingSheet;
        "bowling-standings": BowlingStandings;
    }
}
