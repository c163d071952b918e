import type { WrittenNight } from "../../build/wasm/club.js";
import type { JsxElement } from "../element/jsx.d.ts";
import type { Season } from "../league.ts";
import type { BowlingSheet, NightError } from "./sheet/element.ts";
import type { BowlingStandings, StandingsError } from "./standings/element.ts";

interface DataProps<Problem> {
  src: string;
  theme: "light" | "dark" | "auto";
  hide: string;
  onload(event: Event): void;
  onerror(event: CustomEvent<Problem>): void;
}

/** What `<bowling-sheet>` takes in JSX. */
export interface SheetProps extends DataProps<NightError> {
  night: WrittenNight | string;
}

/** What `<bowling-standings>` takes in JSX. */
export interface StandingsProps extends DataProps<StandingsError> {
  season: Season | string;
  week: number | string;
}

interface ClubElements<Elements> {
  "bowling-sheet": JsxElement<Elements, BowlingSheet, SheetProps>;
  "bowling-standings": JsxElement<Elements, BowlingStandings, StandingsProps>;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends ClubElements<IntrinsicElements> {}
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends ClubElements<IntrinsicElements> {}
  }
}
