import { type BowlingProblem } from "./error-words.ts";
import type { Reading } from "./reading.ts";
import type { ScorecardWords } from "./words.ts";
export interface ViewState {
    reading: Reading;
    t: ScorecardWords;
    lang: string;
    bowler: string;
    selected: number | null;
    /** The words of the `hide` attribute. */
    hide: readonly string[];
    /** The keys that may be pressed, or null on a card that is not editable. */
    liveKeys: readonly string[] | null;
    problem: BowlingProblem | null;
}
export interface Gestures {
    choose(frame: number): void;
    press(key: string): void;
}
/** Everything inside the element's shadow root. */
export declare class View {
    #private;
    constructor(root: ShadowRoot, gestures: Gestures);
    draw({ reading, t, lang, bowler, selected, hide, liveKeys, problem }: ViewState): void;
    /** Has a screen reader say the text. */
    say(text: string): void;
    /** Has a screen reader say the sum that is on show. */
    saySum(): void;
    /** The control that the browser points at when a form is refused. */
    get firstKey(): HTMLElement | undefined;
}
