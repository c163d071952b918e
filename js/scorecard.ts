import { BowlingScorecard } from "../www/src/scorecard/element.ts";
import type { BowlingError } from "./bowling.ts";

export { BowlingScorecard };

declare global {
  interface HTMLElementTagNameMap {
    "bowling-scorecard": BowlingScorecard;
  }
  interface GlobalEventHandlersEventMap {
    "frame-select": CustomEvent<{ frame: number | null }>;
    "game-error": CustomEvent<BowlingError>;
  }
}

// A server has no registry, and a page may load this twice.
if (globalThis.customElements && !customElements.get("bowling-scorecard")) {
  customElements.define("bowling-scorecard", BowlingScorecard);
}
