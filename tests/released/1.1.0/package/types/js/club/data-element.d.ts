import { BaseElement } from "../element/reflection.ts";
import { type Vocabulary } from "../element/vocabulary.ts";
/** What tells one of a club's elements from the other. */
export interface Subject<View, Words, Problem> {
    /** The attribute that holds its data as JSON. */
    attribute: string;
    vocabulary: Vocabulary<Words>;
    style(root: ShadowRoot): void;
    /** Asks the rules what the data comes to. It throws their refusal. */
    view(data: unknown, element: Element): View;
    draw(view: View, context: Context<Words>): Node[];
    sayError(problem: Problem, t: Words): string;
}
export interface Context<Words> {
    t: Words;
    /** For dates and lists. */
    locale: string;
    /** The host's own `lang`, whether or not there are words for it. */
    lang: string;
    /** The words of the `hide` attribute. */
    hide: readonly string[];
}
/** An element that draws plain data, which it is given or which it fetches from `src`. */
export declare class DataElement<Problem> extends BaseElement {
    #private;
    /** The address of a JSON file. Data that is given outright takes its place. */
    src: string;
    theme: "light" | "dark" | "auto" | "";
    hide: string;
    /** Why nothing is drawn, or null. */
    get error(): Problem | null;
}
