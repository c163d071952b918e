import type { Season, WeeklySheet } from "../../../build/wasm/league.js";
import { type SomeWords } from "../../element/vocabulary.ts";
import type { SeasonError } from "../../league.ts";
import type { Refusal } from "../../refusal.ts";
import { DataElement } from "../data-element.ts";
import type { DataError } from "../words.ts";
import { type StandingsWords } from "./words.ts";
/** Why a `<bowling-standings>` draws nothing. */
export type StandingsError = Refusal<DataError> | SeasonError;
/** Set when the element is defined. */
declare let weeklySheet: (season: unknown, week: number | null) => WeeklySheet;
/** `<bowling-standings>`: a league's weekly sheet, with a page for each team and bowler. */
export declare class BowlingStandings extends DataElement<StandingsError> {
    static readonly observedAttributes: string[];
    /** Gives words to all standings whose `lang` is this one. A word of the wrong name or type is refused. */
    static addWords(lang: string, words: SomeWords<StandingsWords>): void;
    /** The week, from 1, that the sheet follows. With none, it follows the last that has scores. */
    week: number | null;
    constructor();
    /** The season as it was given: as data, or as JSON. It is null where the season comes from `src`. */
    get season(): Season | string | null;
    set season(season: Season | string | null | undefined);
}
export declare function defineStandings(rules: typeof weeklySheet): void;
export {};
