import { type SeasonErrorWords } from "../../season/error-words.ts";
import { type SeasonWords } from "../../season/words.ts";
import { type DataWords } from "../words.ts";
/** All that a season's standings show or say, in one language. */
export type StandingsWords = SeasonWords & DataWords & Pick<SeasonErrorWords, "place" | "faults">;
export declare const standingsText: import("../../catalogue.ts").Catalogue<StandingsWords>;
