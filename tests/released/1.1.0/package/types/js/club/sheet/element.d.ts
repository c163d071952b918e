import type { Recap, WrittenError, WrittenNight } from "../../../build/wasm/club.js";
import { type SomeWords } from "../../element/vocabulary.ts";
import type { Refusal } from "../../refusal.ts";
import { DataElement } from "../data-element.ts";
import type { DataError } from "../words.ts";
import { type SheetWords } from "./words.ts";
/** Why a `<bowling-sheet>` draws nothing. */
export type NightError = Refusal<DataError | WrittenError>;
/** Set when the element is defined. */
declare let recapOf: (night: unknown) => Recap;
/** `<bowling-sheet>`: a whole night, with its games, series and team totals. */
export declare class BowlingSheet extends DataElement<NightError> {
    static readonly observedAttributes: string[];
    /** Gives words to every sheet whose `lang` is this one. A word of the wrong name or type is refused. */
    static addWords(lang: string, words: SomeWords<SheetWords>): void;
    constructor();
    /** The night as it was given: as data, or as JSON. It is null where the night comes from `src`. */
    get night(): WrittenNight | string | null;
    set night(night: WrittenNight | string | null | undefined);
}
export declare function defineSheet(recapOfWritten: typeof recapOf): void;
export {};
