import type { AddedBall, Scorecard } from "../bowling.ts";
import type { ScorecardWords } from "./words.ts";
export interface FramesState {
    card: Scorecard | null;
    t: ScorecardWords;
    label: string;
    /** The frame to light as the one being bowled. */
    current: number | null;
    selected: number | null;
    borrowed: readonly AddedBall[];
    /** Whether the tenth frame has room for a third ball. */
    fillBall: boolean;
    hidesLeaves: boolean;
}
/** The table of ten frames. It keeps its buttons from one drawing to the next, and so keeps the focus. */
export declare class Frames {
    #private;
    readonly table: HTMLTableElement;
    constructor(onChoose: (frame: number) => void);
    draw(state: FramesState): void;
}
