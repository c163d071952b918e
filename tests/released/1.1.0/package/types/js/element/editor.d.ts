import type { BowlingError, Game, Scorecard } from "../bowling.ts";
import { type Reading } from "./reading.ts";
import type { ScorecardWords } from "./words.ts";
/** A game after the user's edit, and what it comes to. */
export interface Edit {
    game: Game;
    reading: Reading;
}
/** Turns keys and pasted text into games, and remembers the way back. */
export declare class Editor {
    #private;
    /** Why the last key or paste changed nothing. */
    refusal: BowlingError | null;
    constructor(element: Element);
    forget(): void;
    liveKeys({ card, choices, canToggleSplit }: Reading): string[];
    /** Null if the key changes nothing. */
    press(key: string, game: Game, { card, canToggleSplit }: Reading): Edit | null;
    /** Null if the text is refused. */
    paste(text: string, game: Game): Edit | null;
    /** The last edit in words, for a screen reader. */
    describe(card: Scorecard | null, t: ScorecardWords): string;
}
