import type { HTMLAttributes } from "preact";
import type { BowlingError, Game, Rules } from "../../../../js/bowling.ts";
import type { BowlingScorecard } from "../../../../js/element/element.ts";

/** `loadLaneRules` defines the element. docs/embedding.md explains each of these. */
interface ScorecardAttributes extends HTMLAttributes<BowlingScorecard> {
  game?: Game;
  bowler?: string;
  handicap?: number | string | null;
  scoring?: Rules["scoring"];
  "no-tap"?: Rules["noTap"];
  theme?: "light" | "dark" | "auto";
  /** Any of `heading`, `numbers`, `current` and `sum`, with spaces between. */
  hide?: string;
  editable?: boolean;
  selectedFrame?: number | null;
  "onframe-select"?: (event: CustomEvent<{ frame: number | null }>) => void;
  "ongame-error"?: (event: CustomEvent<BowlingError>) => void;
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "bowling-scorecard": ScorecardAttributes;
    }
  }
}
