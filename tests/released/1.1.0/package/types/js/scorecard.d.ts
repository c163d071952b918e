import type { BowlingError } from "./bowling.ts";
import { BowlingScorecard } from "./element/element.ts";
export type { ScorecardProps } from "./element/jsx.d.ts";
export type { ScorecardWords } from "./element/words.ts";
export { BowlingScorecard };
declare global {
    interface HTMLElementTagNameMap {
        "bowling-scorecard": BowlingScorecard;
    }
    interface GlobalEventHandlersEventMap {
        "frame-select": CustomEvent<{
            frame: number | null;
        }>;
        "game-error": CustomEvent<BowlingError>;
    }
}
