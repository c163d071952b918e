import type { WrittenError } from "../../../build/wasm/club.js";
import { type ErrorWords } from "../../element/error-words.ts";
import { type ReportWords } from "../../night/words.ts";
import { type DataError, type DataWords, type WordsOfErrors } from "../words.ts";
/** All that a night's sheet shows or says, in one language. Its cards have the scorecard's words. */
export type SheetWords = ReportWords & DataWords & {
    errors: ErrorWords & WordsOfErrors<DataError | WrittenError>;
};
export declare const sheetText: import("../../catalogue.ts").Catalogue<SheetWords>;
