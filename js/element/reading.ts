import type { ScorecardView } from "../../build/wasm/card.js";
import type { BowlingError, Game, Rules } from "../bowling.ts";
import { scorer } from "./scorer.ts";

/** What the element's game and attributes come to: a card, or the reason why there is none. */
export type Reading =
  | (ScorecardView & { rules: Rules; error: null })
  | (Partial<Record<Exclude<keyof ScorecardView, "card"> | "rules", undefined>> & { card: null; error: BowlingError });

/** `key` is one of the editor's, to be pressed after the game. */
export function read(game: Game, element: Element, key: string | null = null): Reading {
  const attribute = (name: string) => element.getAttribute(name)?.trim() || null;
  const number = (name: string) => wholeNumber(attribute(name));
  try {
    // The scorer refuses rules that it does not know, and names those that it does.
    const rules = {
      scoring: attribute("scoring"),
      noTap: number("no-tap"),
      short: element.hasAttribute("short"),
    } as Rules;
    const view = scorer.viewCard(game, rules, number("handicap"), number("total"), key);
    return { ...view, rules, error: null };
  } catch (error) {
    return { card: null, error: error as BowlingError };
  }
}

/** Anything else is NaN, which the rules refuse. */
export function wholeNumber(text: string | null): number | null {
  return text === null ? null : (scorer.typedNumber(text.replace(/^\+/, "")) ?? Number.NaN);
}
