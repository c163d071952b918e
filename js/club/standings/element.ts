import type { Season, WeeklySheet } from "../../../build/wasm/league.js";
import { create } from "../../element/dom.ts";
import { wholeNumber } from "../../element/reading.ts";
import { define, reflect } from "../../element/reflection.ts";
import { styler } from "../../element/styles.ts";
import { addWords, type SomeWords } from "../../element/vocabulary.ts";
import type { SeasonError } from "../../league.ts";
import type { Refusal } from "../../refusal.ts";
import { saySeasonError } from "../../season/error-words.ts";
import { drawSeason, type SeasonPage } from "../../season/pages.ts";
import { type Context, DataElement, type Subject } from "../data-element.ts";
import type { DataError } from "../words.ts";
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

/** The weekly sheet, in a box where a team's or a bowler's page can take its place. The host's address is left alone. */
function drawPages(sheet: WeeklySheet, { t, locale, hide }: Context<StandingsWords>): Node {
  const box = create("div");
  const show = (page: SeasonPage): void => {
    box.replaceChildren(drawSeason({ sheet, t, locale, link }, page));
    for (const part of box.querySelectorAll("section")) if (hide.includes(String(part.part))) part.remove();
  };
  const link = (page: SeasonPage, label: Node | string): Node => {
    const button = create("button", { type: "button", part: "link" }, label);
    button.onclick = () => {
      show(page);
      box.querySelector("h2")?.focus();
    };
    return button;
  };
  show({});
  return box;
}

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
