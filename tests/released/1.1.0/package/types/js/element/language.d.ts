/** The nearest `lang`, looking out through any shadow roots. */
export declare function inheritedLanguage(element: Element): string;
export declare function wordsHaveChanged(): void;
/** Calls the listener whenever an element's words may have changed. Returns a function that stops that. */
export declare function watchLanguage(element: Element, listener: () => void): () => void;
