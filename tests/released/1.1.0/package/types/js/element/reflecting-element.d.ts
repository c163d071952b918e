import { BaseElement } from "./reflection.ts";
/** The scorecard's properties that mirror its attributes. */
export declare class ReflectingElement extends BaseElement {
    bowler: string;
    scoring: "traditional" | "current-frame" | "";
    theme: "light" | "dark" | "auto" | "";
    /** Any of `heading`, `numbers`, `current`, `leaves` and `sum`, with spaces between. */
    hide: string;
    name: string;
    handicap: number | null;
    /** The score of a game whose balls are not known. The score of any game is `card.total`. */
    total: number | null;
    noTap: 7 | 8 | 9 | null;
    editable: boolean;
    required: boolean;
    disabled: boolean;
}
