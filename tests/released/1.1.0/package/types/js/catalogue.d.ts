export declare const LANGUAGES: readonly ["en", "fa"];
export type Language = (typeof LANGUAGES)[number];
/** One part of the message catalogue. A message with no translation is a type error, and fails the build. */
export type Catalogue<Messages> = Record<Language, Messages>;
export declare function catalogue<Messages>(en: Messages, fa: NoInfer<Messages>): Catalogue<Messages>;
/** The language that a tag such as `fa-IR` asks for, if we have it. */
export declare function languageOf(tag: string): Language | undefined;
export declare function persianDigits(value: number | string): string;
/** Keeps a name from reordering the sentence around it. In markup, use `<bdi>`. */
export declare function isolate(name: string): string;
/** Keeps notation left to right inside a Persian sentence. */
export declare function leftToRight(text: string): string;
