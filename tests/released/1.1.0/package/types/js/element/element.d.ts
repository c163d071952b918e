import type { BowlingError, Game, Scorecard } from "../bowling.ts";
import { ReflectingElement } from "./reflecting-element.ts";
import { type SomeWords } from "./vocabulary.ts";
import { type ScorecardWords } from "./words.ts";
/** `<bowling-scorecard>`: a game of ten-pin bowling, drawn as a scorecard. */
export declare class BowlingScorecard extends ReflectingElement {
    #private;
    static readonly formAssociated = true;
    static readonly observedAttributes: string[];
    /** Gives words to every card whose `lang` is this one. A word of the wrong name or type is refused. */
    static addWords(lang: string, words: SomeWords<ScorecardWords>): void;
    constructor();
    /** The game, as notation or as a list of balls. After an edit by the user it is a list of balls. */
    get game(): Game;
    set game(game: Game | null | undefined);
    /** The game's notation, as a form sends it. It is empty after bad input. */
    get value(): string;
    set value(notation: string | null | undefined);
    /** The scored game, or null after bad input. */
    get card(): Scorecard | null;
    /** Why `card` is null, or null if it is not. */
    get error(): BowlingError | null;
    /** The frame, from 1, whose sum is shown, or null. */
    get selectedFrame(): number | null;
    set selectedFrame(frame: number | null | undefined);
    get form(): HTMLFormElement | null;
    /** Sets the attribute, as a framework means to when it sets the property to a form's id. */
    set form(id: HTMLFormElement | string | null | undefined);
    get labels(): NodeList;
    get willValidate(): boolean;
    get validity(): ValidityState;
    get validationMessage(): string;
    checkValidity(): boolean;
    reportValidity(): boolean;
    setCustomValidity(message: string): void;
}
