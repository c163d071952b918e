export const LANGUAGES = ["en", "fa"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One part of the message catalogue. A message with no translation is a type error, and fails the build. */
export type Catalogue<Messages> = Record<Language, Messages>;

export function catalogue<Messages>(en: Messages, fa: NoInfer<Messages>): Catalogue<Messages> {
  return { en, fa };
}

/** The language that a tag such as `fa-IR` asks for, if we have it. */
export function languageOf(tag: string): Language | undefined {
  return LANGUAGES.find((language) => tag.toLowerCase().split("-")[0] === language);
}

export function persianDigits(value: number | string): string {
  return String(value).replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹".charAt(Number(digit)));
}

/**
 * Text without what would let it out of an isolate or a `<bdi>`. Nights and seasons come from Rust without
 * it already, but an attribute or a file's cell does not.
 */
export function withoutDirectionControls(text: string): string {
  return text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "").replace(/[\p{Cc}\u2029]/gu, " ");
}

/** Keeps a name from reordering the sentence around it. In markup, use `<bdi>`. */
export function isolate(name: string): string {
  return `\u2068${withoutDirectionControls(name)}\u2069`;
}

/** What joins a handicap to its score, as `+ 12` or `− 9`. */
export function added(handicap: number, written: (pins: number) => string): string {
  return `${handicap < 0 ? "−" : "+"} ${written(Math.abs(handicap))}`;
}

/** Keeps notation left to right inside a Persian sentence. */
export function leftToRight(text: string): string {
  return `\u2066${withoutDirectionControls(text)}\u2069`;
}
