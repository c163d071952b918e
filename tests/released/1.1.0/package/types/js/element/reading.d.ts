import type { ScorecardView } from "../../build/wasm/card.js";
import type { BowlingError, Game, Rules } from "../bowling.ts";
/** What the element's game and attributes come to: a card, or the reason why there is none. */
export type Reading = (ScorecardView & {
    rules: Rules;
    error: null;
}) | (Partial<Record<Exclude<keyof ScorecardView, "card"> | "rules", undefined>> & {
    card: null;
    error: BowlingError;
});
/** `key` is one of the editor's, to be pressed after the game. */
export declare function read(game: Game, element: Element, key?: string | null): Reading;
/** Persian and Arabic digits as Latin ones. */
export declare function latinDigits(text: string): string;
/** Anything else is NaN, which the rules refuse. */
export declare function wholeNumber(text: string | null): number | null;
