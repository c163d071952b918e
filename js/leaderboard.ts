// It is a file of its own in the package, so that a bundle holds it or the seasons, as it needs.

import binary from "../build/wasm/leaderboard.inline.js";
import * as wasm from "../build/wasm/leaderboard.js";
import type { Placing, Qualifying } from "../build/wasm/league.js";
import { lazyModule } from "./lazy-module.ts";

const start = lazyModule(wasm.initSync, binary);

/** A qualifying round's entrants, in order of their pins with handicap. */
export function leaderboard(event: Qualifying): Placing[] {
  start();
  return wasm.leaderboard(event);
}
