// These name nothing of React's or Preact's own, so they compile where neither is installed.
import type { BowlingError, Game, Rules } from "../bowling.ts";
import type { BowlingScorecard } from "./element.ts";

/** The attributes that a framework allows on a `<div>`, and an element's own. */
export type JsxElement<Elements, Instance, Own> = Omit<
  Elements extends { div: infer Div } ? Div : unknown,
  keyof Own | "ref"
> &
  Optional<Own & { ref: { current: Instance | null } | ((element: Instance | null) => void) }>;

type Optional<Props> = { [Name in keyof Props]?: Props[Name] | null | undefined };

/** React hands over an event of its own making, so only what it shares with the browser's is promised. */
type EditEvent = Pick<Event, "type" | "stopPropagation"> & {
  currentTarget: BowlingScorecard;
  target: BowlingScorecard;
};

/** What `<bowling-scorecard>` takes in JSX. */
export interface ScorecardProps {
  game: Game;
  value: string;
  total: number | string;
  bowler: string;
  handicap: number | string;
  scoring: Rules["scoring"];
  "no-tap": Rules["noTap"] | "7" | "8" | "9";
  noTap: Rules["noTap"];
  short: boolean;
  theme: "light" | "dark" | "auto";
  hide: string;
  editable: boolean;
  name: string;
  form: string;
  required: boolean;
  disabled: boolean;
  selectedFrame: number;
  onInput(event: EditEvent): void;
  onChange(event: EditEvent): void;
  "onframe-select"(event: CustomEvent<{ frame: number | null }>): void;
  "ongame-error"(event: CustomEvent<BowlingError>): void;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "bowling-scorecard": JsxElement<IntrinsicElements, BowlingScorecard, ScorecardProps>;
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "bowling-scorecard": JsxElement<IntrinsicElements, BowlingScorecard, ScorecardProps>;
    }
  }
}
