import { inheritedLanguage, wordsHaveChanged } from "./language.ts";

/** Some of an element's words. Those left out stay as they are, or are English in a new language. */
export type SomeWords<Words> = {
  [Name in keyof Words]?: Words[Name] extends Record<string, unknown> ? Partial<Words[Name]> : Words[Name];
};

/** An element's words, by the tag of their language in lower case. */
export type Vocabulary<Words> = Record<string, Words> & { en: Words };

/** The words for an element's `lang`, and their own tag. `de-AT` falls back on `de`, and then on English. */
export function wordsFor<Words>(vocabulary: Vocabulary<Words>, element: Element): [words: Words, lang: string] {
  return lookUp(vocabulary, inheritedLanguage(element).toLowerCase());
}

export function addWords<Words>(vocabulary: Vocabulary<Words>, lang: string, words: SomeWords<Words>): void {
  const tag = lang.toLowerCase();
  vocabulary[tag] = merged(lookUp(vocabulary, tag)[0], words, "words");
  wordsHaveChanged();
}

function lookUp<Words>(vocabulary: Vocabulary<Words>, tag: string): [Words, string] {
  if (Object.hasOwn(vocabulary, tag)) return [vocabulary[tag] as Words, tag];
  return lookUp(vocabulary, /(.+)[-_]/.exec(tag)?.[1] ?? "en");
}

function merged<Words>(known: Words, given: unknown, path: string): Words {
  if (given === undefined || given === null || typeof given !== typeof known) {
    const expected = known === undefined ? "a known word" : `a value of type ${typeof known}`;
    const refusal = new Error(`${path} is not valid. Expected ${expected}.`);
    throw Object.assign(refusal, { code: "invalid-input", details: { path, expected } });
  }
  if (typeof given !== "object") return given as Words;
  const words = { ...known };
  for (const [name, word] of Object.entries(given) as [keyof Words & string, unknown][]) {
    words[name] = merged(known[name], word, `${path}.${name}`);
  }
  return words;
}
