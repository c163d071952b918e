/** Some of an element's words. Those left out stay as they are, or are English in a new language. */
export type SomeWords<Words> = {
    [Name in keyof Words]?: Words[Name] extends Record<string, unknown> ? Partial<Words[Name]> : Words[Name];
};
/** An element's words, by the tag of their language in lower case. */
export type Vocabulary<Words> = Record<string, Words> & {
    en: Words;
};
/** The words for an element's `lang`, and their own tag. `de-AT` falls back on `de`, and then on English. */
export declare function wordsFor<Words>(vocabulary: Vocabulary<Words>, element: Element): [words: Words, lang: string];
export declare function addWords<Words>(vocabulary: Vocabulary<Words>, lang: string, words: SomeWords<Words>): void;
