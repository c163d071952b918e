import type { FrameBall } from "../bowling.ts";
type SpokenBall = Pick<FrameBall, "mark" | "split">;
export declare const scorecardText: import("../catalogue.ts").Catalogue<{
    dir: "ltr" | "rtl";
    digits: (value: number | string) => string;
    scorecard: string;
    total: string;
    handicap: string;
    frame: (frame: number) => string;
    notBowled: string;
    /** A ball as a screen reader should say it: "strike", "7", "8 split". */
    ball: ({ mark, split }: SpokenBall) => string;
    leave: (pins: readonly number[]) => string;
    comma: string;
    running: (total: number) => string;
    gameOver: string;
    keys: string;
    split: string;
    undo: string;
    undone: string;
    required: string;
    sum: {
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
    };
    errors: import("./error-words.ts").ErrorWords;
}>;
/** All that a scorecard shows or says, in one language. */
export type ScorecardWords = typeof scorecardText.en;
export {};
