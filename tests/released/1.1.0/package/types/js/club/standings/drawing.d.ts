import type { WeeklySheet } from "../../../build/wasm/league.js";
import type { Context } from "../data-element.ts";
import type { StandingsWords } from "./words.ts";
/** The weekly sheet, in a box where a team's or a bowler's page can take its place. The host's address is left alone. */
export declare function drawPages(sheet: WeeklySheet, { t, locale, hide }: Context<StandingsWords>): Node;
