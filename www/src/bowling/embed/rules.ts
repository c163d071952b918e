// These work once `loadClubRules` has resolved, and so do a club's elements.
import * as club from "../../../../build/wasm/club.js";
import { defineSheet } from "../../../../js/club/sheet/element.ts";
import { defineStandings } from "../../../../js/club/standings/element.ts";

export { recapOfWritten, type Season, type WrittenNight } from "../../../../build/wasm/club.js";

export function initSync(source: { module: WebAssembly.Module }): void {
  club.initSync(source);
  defineSheet(club.recapOfWritten);
  defineStandings(club.weeklySheet);
}
