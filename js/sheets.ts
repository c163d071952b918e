// The reader is a file of its own in the package, so that a bundle that reads no sheet leaves it out.

import binary from "../build/wasm/sheets.inline.js";
import type { Sheet, SheetOptions } from "../build/wasm/sheets.js";
import * as wasm from "../build/wasm/sheets.js";
import { lazyModule } from "./lazy-module.ts";

const start = lazyModule(wasm.initSync, binary);

/**
 * Reads the games of a CSV or text file, a workbook or a PinPal backup. A bad row is listed in
 * `problems`, and the rest still come in.
 */
export function readSheet(file: string | Uint8Array, options?: SheetOptions): Sheet {
  start();
  try {
    return wasm.readSheet(file, options);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    // A crafted workbook can make its library fail or use up the memory, which WebAssembly cannot catch.
    wasm.__wbg_reset_state();
    throw wasm.damagedFile();
  }
}
