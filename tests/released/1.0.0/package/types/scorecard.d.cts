import { BowlingScorecard } from "./element.cjs";
import type { BowlingError } from "./bowling.cjs";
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
