import { type BowlingError, type Game, type Rules, type Scorecard, score } from "../../../js/bowling.ts";

const MOST_HANDICAP = 600;

/** What the element's game and attributes come to: a card, or the reason why there is none. */
export type Reading =
  | { card: Scorecard; rules: Rules; handicap: number | null; error: null }
  | { card: null; rules?: undefined; handicap: null; error: BowlingError };

export function read(game: Game, element: Element): Reading {
  const attribute = (name: string) => element.getAttribute(name)?.trim() || null;
  try {
    // The scorer refuses rules that it does not know, and names those that it does.
    const rules = { scoring: attribute("scoring"), noTap: wholeNumber(attribute("no-tap")) } as Rules;
    return { card: score(game, rules), rules, handicap: handicapOf(attribute("handicap")), error: null };
  } catch (error) {
    return { card: null, handicap: null, error: error as BowlingError };
  }
}

/** Persian and Arabic digits as Latin ones. */
export function latinDigits(text: string): string {
  return text.replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

function wholeNumber(text: string | null): number | null {
  if (text === null) return null;
  const latin = latinDigits(text);
  return /^\+?\d+$/.test(latin) ? Number(latin) : Number.NaN;
}

function handicapOf(text: string | null): number | null {
  const handicap = wholeNumber(text);
  if (handicap === null || handicap <= MOST_HANDICAP) return handicap;
  const details = { path: "handicap", expected: `a whole number from 0 to ${MOST_HANDICAP}` };
  throw Object.assign(new Error(`handicap is not valid. Expected ${details.expected}.`), {
    code: "invalid-input",
    details,
  });
}
