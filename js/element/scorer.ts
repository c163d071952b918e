import type * as card from "../../build/wasm/card.js";

/** What the element asks of the rules. The package and the page each have a module that offers it. */
export type Scorer = Pick<typeof card, "viewCard" | "explain" | "typedNumber">;

/** Set when the element is defined. */
export let scorer: Scorer;

export function setScorer(given: Scorer): void {
  scorer = given;
}
