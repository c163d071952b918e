import type { Season, WeeklySheet } from "../../../build/wasm/league.js";
import { wholeNumber } from "../../element/reading.ts";
import { define, reflect } from "../../element/reflection.ts";
import { styler } from "../../element/styles.ts";
import { addWords, type SomeWords } from "../../element/vocabulary.ts";
import type { SeasonError } from "../../league.ts";
import type { Refusal } from "../../refusal.ts";
import { saySeasonError } from "../../season/error-words.ts";
import { DataElement, type Subject } from "../data-element.ts";
import type { DataError } from "../words.ts";
import { drawPages } from "./drawing.ts";
import css from "./standings.css?inline";
import { type StandingsWords, standingsText } from "./words.ts";

/** Why a `<bowling-standings>` draws nothing. */
export type StandingsError = Refusal<DataError> | SeasonError;

/** Set when the element is defined. */
let weeklySheet: (season: unknown, week: number | null) => WeeklySheet;

const STANDINGS: Subject<WeeklySheet, StandingsWords, StandingsError> = {
  attribute: "season",
  vocabulary: standingsText,
  style: styler(css),
  view: (season, element) => weeklySheet(season, wholeNumber(element.getAttribute("week")?.trim() || null)),
  draw: (sheet, context) => [drawPages(sheet, context)],
  sayError(error, t) {
    const cause = (t.errors as Record<string, unknown>)[error.code];
    return typeof cause === "function" ? cause(error.details) : saySeasonError(error as SeasonError, t);
  },
};

/** `<bowling-standings>`: a league's weekly sheet, with a page for each team and bowler. */
export class BowlingStandings extends DataElement<StandingsError> {
  static readonly observedAttributes = ["season", "src", "week", "hide", "lang"];

  /** Gives words to all standings whose `lang` is this one. A word of the wrong name or type is refused. */
  static addWords(lang: string, words: SomeWords<StandingsWords>): void {
    addWords(standingsText, lang, words);
  }

  /** The week, from 1, that the sheet follows. With none, it follows the last that has scores. */
  declare week: number | null;

  constructor() {
    super(STANDINGS);
  }

  /** The season as it was given: as data, or as JSON. It is null where the season comes from `src`. */
  get season(): Season | string | null {
    return this.data as Season | string | null;
  }

  set season(season: Season | string | null | undefined) {
    this.data = season;
  }
}

reflect(BowlingStandings, ["week"], (text) => (text ? Number(text) : null));

export function defineStandings(rules: typeof weeklySheet): void {
  weeklySheet = rules;
  define("bowling-standings", BowlingStandings);
}
