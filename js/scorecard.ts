import binary from "../build/wasm/card.inline.js";
import { explain, initSync, typedNumber, viewCard } from "../build/wasm/card.js";
import type { BowlingError } from "./bowling.ts";
import { defineScorecard } from "./element/define.ts";
import { BowlingScorecard } from "./element/element.ts";
import { lazyExports } from "./lazy-module.ts";

export type { ScorecardProps } from "./element/jsx.d.ts";
export type { ScorecardWords } from "./element/words.ts";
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

const started = lazyExports(initSync, binary);

defineScorecard({ viewCard: started(viewCard), explain: started(explain), typedNumber: started(typedNumber) });
