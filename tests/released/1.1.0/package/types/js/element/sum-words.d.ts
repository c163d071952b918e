import type { FrameSum } from "../bowling.ts";
export declare const sumWords: import("../catalogue.ts").Catalogue<{
    strike: (base: number) => string;
    spare: (base: number) => string;
    open: (base: number) => string;
    unfinished: (base: number) => string;
    next: (pins: number[]) => string;
    own: (pins: number[]) => string;
    before: (total: number) => string;
    plus: string;
    makes: (total: number) => string;
    waits: (balls: number) => string;
    waitsForEarlier: string;
}>;
/**
 * The sum of a frame, counted from 1, in words: "10 for the spare, plus 5 from the next ball, plus
 * 14 so far: 29." A frame that is not settled says what it waits for.
 */
export declare function frameSumText(sum: FrameSum, frame: number, t: (typeof sumWords)["en"]): string;
