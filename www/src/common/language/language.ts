import { type Catalogue, type Language, languageOf, persianDigits } from "../../../../js/catalogue.ts";
import { preference } from "../storage/preferences.ts";

export const chosenLanguage = preference<Language | null>("language", (stored) => languageOf(String(stored)) ?? null);

const browserLanguage = navigator.languages.map(languageOf).find((found) => found !== undefined) ?? "en";

export function language(): Language {
  return chosenLanguage.get() ?? browserLanguage;
}

/** A part of the catalogue in the page's language. The whole page is drawn again when that changes. */
export function words<Messages>(part: Catalogue<Messages>): Messages {
  return part[language()];
}

export function locale(): string {
  return language() === "fa" ? "fa-IR" : (navigator.languages.find((tag) => languageOf(tag) === "en") ?? "en");
}

/** A whole number or a mark, in the page's digits. */
export function digits(value: number | string): string {
  return language() === "fa" ? persianDigits(value) : String(value);
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return formatter(Intl.NumberFormat, options).format(value);
}

/** A moment, or a day written `YYYY-MM-DD`. Persian dates are Solar Hijri. */
export function formatDate(
  when: string | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string {
  const date = new Date(typeof when === "string" ? `${when}T12:00` : when);
  return Number.isNaN(date.getTime()) ? "" : formatter(Intl.DateTimeFormat, options).format(date);
}

export function formatMoment(time: number): string {
  return formatDate(time, { dateStyle: "medium", timeStyle: "short" });
}

const formatters = new Map<string, unknown>();

/** Making a formatter takes far longer than using one. */
function formatter<Options, Made>(Kind: new (locale: string, options: Options) => Made, options: Options): Made {
  const key = JSON.stringify([Kind.name, locale(), options]);
  if (!formatters.has(key)) formatters.set(key, new Kind(locale(), options));
  return formatters.get(key) as Made;
}

/**
 * The first date that a page formats loads the browser's locale data, which holds a phone up for
 * a tenth of a second. A worker shares that data, and loads it while the first screen is on its way.
 */
export function warmUpDates(): void {
  const script = `new Date().toLocaleString(${JSON.stringify(locale())}, { dateStyle: "medium" }); close();`;
  try {
    new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { name: "dates" });
  } catch {
    // Without workers, the first date only takes longer.
  }
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

/** The day on this device, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
