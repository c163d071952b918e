import type { WrittenError } from "../../../build/wasm/club.js";
import { catalogue, persianDigits as fa, isolate } from "../../catalogue.ts";
import { type ErrorWords, errorWords } from "../../element/error-words.ts";
import { type ReportWords, reportText } from "../../night/words.ts";
import { type DataError, type DataWords, dataText, type WordsOfErrors } from "../words.ts";

/** All that a night's sheet shows or says, in one language. Its cards have the scorecard's words. */
export type SheetWords = ReportWords & DataWords & { errors: ErrorWords & WordsOfErrors<DataError | WrittenError> };

export const sheetText = catalogue<SheetWords>(
  {
    ...reportText.en,
    ...dataText.en,
    errors: {
      ...errorWords.en,
      ...dataText.en.errors,
      "illegal-game": ({ name, game }) => `${name ? `${isolate(name)}, game` : "Game"} ${game}. `,
    },
  },
  {
    ...reportText.fa,
    ...dataText.fa,
    errors: {
      ...errorWords.fa,
      ...dataText.fa.errors,
      "illegal-game": ({ name, game }) => `${name ? `${isolate(name)}، ` : ""}بازی ${fa(game)}. `,
    },
  },
);
