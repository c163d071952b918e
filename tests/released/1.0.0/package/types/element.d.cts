import type { BowlingError, Game, Scorecard } from "./bowling.cjs";
import { ReflectingElement } from "./reflecting-element.cjs";
/** `<bowling-scorecard>`: a game of ten-pin bowling, drawn as a scorecard. */
export declare class BowlingScorecard extends ReflectingElement {
    #private;
    static readonly formAssociated = true;
    static readonly observedAttributes: string[];
    constructor();
    /** The game, as notation or as a list of balls. After an edit by the user it is a list of balls. */
    get game(): Game;
    set game(game: Game | null | undefined);
    /** The scored game, or null after bad input. */
    get card(): Scorecard | null;
    /** Why `card` is null, or null if it is not. */
    get error(): BowlingError | null;
    /** The frame, from 1, whose sum is shown, or null. */
    get selectedFrame(): number | null;
    set selectedFrame(frame: number | null | undefined);
}
