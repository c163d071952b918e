import { BowlingScorecard } from "./element.ts";
import { define } from "./reflection.ts";
import { type Scorer, setScorer } from "./scorer.ts";

export function defineScorecard(scorer: Scorer): void {
  setScorer(scorer);
  define("bowling-scorecard", BowlingScorecard);
}
