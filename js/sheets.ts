// The reader is a file of its own in the package, so that a bundle that reads no sheet leaves it out.

import binary from "../build/wasm/import.inline.js";
import type { Sheet, SheetOptions } from "../build/wasm/import.js";
import * as wasm from "../build/wasm/import.js";
import { lazyModule } from "./lazy-module.ts";

/** A module's memory never shrinks, so it is started afresh after more rows than this. */
const MANY_ROWS = 100_000;

const start = lazyModule(wasm.initSync, binary);

/**
 * Reads the games of a CSV or text file, a workbook or a PinPal backup. A bad row is listed in
 * `problems`, and the rest still come in.
 */
export function readSheet(file: string | Uint8Array, options?: SheetOptions): Sheet {
  start();
  try {
    const sheet = wasm.readSheet(file, options);
    if (sheet.games.length + sheet.problems.length > MANY_ROWS) wasm.__wbg_reset_state();
    return sheet;
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    // A crafted workbook can make its library fail or use up the memory, which WebAssembly cannot catch.
    wasm.__wbg_reset_state();
    throw wasm.damagedFile();
  }
}
