import type { Recap, WrittenError, WrittenNight } from "../../../build/wasm/club.js";
import { type BowlingProblem, sayError } from "../../element/error-words.ts";
import { define } from "../../element/reflection.ts";
import { styler } from "../../element/styles.ts";
import { addWords, type SomeWords } from "../../element/vocabulary.ts";
import type { Refusal } from "../../refusal.ts";
import { DataElement, type Subject } from "../data-element.ts";
import type { DataError } from "../words.ts";
import { drawSheet } from "./drawing.ts";
import css from "./sheet.css?inline";
import { type SheetWords, sheetText } from "./words.ts";

/** Why a `<bowling-sheet>` draws nothing. */
export type NightError = Refusal<DataError | WrittenError>;

/** Set when the element is defined. */
let recapOf: (night: unknown) => Recap;

const SHEET: Subject<Recap, SheetWords, NightError> = {
  attribute: "night",
  vocabulary: sheetText,
  style: styler(css),
  view: (night) => recapOf(night),
  draw: drawSheet,
  sayError: (error, { errors }) =>
    sayError(error as BowlingProblem, errors) +
    (error.code === "illegal-game" ? sayError(error.details.cause, errors) : ""),
};

/** `<bowling-sheet>`: a whole night, with its games, series and team totals. */
export class BowlingSheet extends DataElement<NightError> {
  static readonly observedAttributes = ["night", "src", "hide", "lang"];

  /** Gives words to every sheet whose `lang` is this one. A word of the wrong name or type is refused. */
  static addWords(lang: string, words: SomeWords<SheetWords>): void {
    addWords(sheetText, lang, words);
  }

  constructor() {
    super(SHEET);
  }

  /** The night as it was given: as data, or as JSON. It is null where the night comes from `src`. */
  get night(): WrittenNight | string | null {
    return this.data as WrittenNight | string | null;
  }

  set night(night: WrittenNight | string | null | undefined) {
    this.data = night;
  }
}

export function defineSheet(recapOfWritten: typeof recapOf): void {
  recapOf = recapOfWritten;
  define("bowling-sheet", BowlingSheet);
}
