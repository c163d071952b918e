import { recapOfWritten, weeklySheet } from "../../build/wasm/club.js";
import { started } from "./module.ts";
import { defineSheet } from "./sheet/element.ts";
import { defineStandings } from "./standings/element.ts";

/** The scorecard must have been defined, since a sheet draws with it. */
export function defineClub(): void {
  defineSheet(started(recapOfWritten));
  defineStandings(started(weeklySheet));
}
