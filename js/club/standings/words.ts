import { catalogue } from "../../catalogue.ts";
import { type SeasonErrorWords, seasonErrorText } from "../../season/error-words.ts";
import { type SeasonWords, seasonText } from "../../season/words.ts";
import { type DataWords, dataText } from "../words.ts";

/** All that a season's standings show or say, in one language. */
export type StandingsWords = SeasonWords & DataWords & Pick<SeasonErrorWords, "place" | "faults">;

export const standingsText = catalogue<StandingsWords>(
  { ...seasonText.en, ...seasonErrorText.en, ...dataText.en },
  { ...seasonText.fa, ...seasonErrorText.fa, ...dataText.fa },
);
