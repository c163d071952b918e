import type { BowlingError } from "../bowling.ts";
import { type Language } from "../catalogue.ts";
type Code = BowlingError["code"];
export type ErrorWords = {
    [C in Code]: (details: Extract<BowlingError, {
        code: C;
    }>["details"]) => string;
} & {
    /** What comes before a cause that has a frame. */
    place: (frame: number, ball?: number | null) => string;
};
export declare const errorWords: import("../catalogue.ts").Catalogue<ErrorWords>;
/** A refusal of the scorer's, whether it was thrown or came as data inside another result. */
export interface BowlingProblem {
    code: Code;
    details: object;
    frame?: number | null;
    ball?: number | null;
}
export declare function isBowlingProblem(error: unknown): error is BowlingProblem;
/** Where the refusal arose, its cause and the way out. */
export declare function sayError({ code, details, frame, ball }: BowlingProblem, t: ErrorWords): string;
export declare function bowlingErrorText(problem: BowlingProblem, language: Language): string;
/** "Frame 3, ball 2: ", or nothing if no frame is at fault. */
export declare function placeText(frame: BowlingProblem["frame"], ball: BowlingProblem["ball"], language: Language): string;
export {};
