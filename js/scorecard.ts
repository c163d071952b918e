import binary from "../build/wasm/card.inline.js";
import { frameSums, initSync, viewCard } from "../build/wasm/card.js";
import type { BowlingError } from "./bowling.ts";
import { defineScorecard } from "./element/define.ts";
import { BowlingScorecard } from "./element/element.ts";
import { lazyModule } from "./lazy-module.ts";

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

const start = lazyModule(initSync, binary);

defineScorecard({
  viewCard(...args) {
    start();
    return viewCard(...args);
  },
  // Only a card that has been viewed has frames to choose, so the module has started.
  frameSums,
});
