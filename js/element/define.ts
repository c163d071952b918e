import { BowlingScorecard } from "./element.ts";
import { type Scorer, setScorer } from "./scorer.ts";

export function defineScorecard(scorer: Scorer): void {
  setScorer(scorer);
  // A server has no registry, and a page may load this twice.
  if (globalThis.customElements && !customElements.get("bowling-scorecard")) {
    customElements.define("bowling-scorecard", BowlingScorecard);
  }
}
