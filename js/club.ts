import { defineClub } from "./club/define.ts";
import type { BowlingSheet } from "./club/sheet/element.ts";

export type { WrittenNight as Night } from "../build/wasm/club.js";
export type { SheetProps } from "./club/jsx.d.ts";
export { BowlingSheet, type NightError } from "./club/sheet/element.ts";
export type { SheetWords } from "./club/sheet/words.ts";
export { BowlingScorecard } from "./scorecard.ts";

declare global {
  interface HTMLElementTagNameMap {
    "bowling-sheet": BowlingSheet;
  }
}

defineClub();
