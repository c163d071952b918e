// The reader is a file of its own in the package, so that a bundle that reads no sheet leaves it out.

import binary from "../build/wasm/sheets.inline.js";
import type { Sheet, SheetOptions } from "../build/wasm/sheets.js";
import * as wasm from "../build/wasm/sheets.js";
import { lazyModule } from "./lazy-module.ts";
import { unpackGames } from "./packed-games.ts";

/** A module's memory never shrinks, so after more packs of games than this it is started afresh. */
const MANY_PACKS = 200;

const start = lazyModule(wasm.initSync, binary);

/**
 * Reads the games of a CSV or text file, a workbook or a PinPal backup. A bad row is listed in
 * `problems`, and the rest still come in.
 */
export function readSheet(file: string | Uint8Array, options?: SheetOptions): Sheet {
  start();
  const sheet = readPacked(file, options);
  if (sheet.games.length > MANY_PACKS) wasm.__wbg_reset_state();
  return { ...sheet, games: unpackGames(sheet.games) };
}

function readPacked(file: string | Uint8Array, options?: SheetOptions): ReturnType<typeof wasm.readSheet> {
  try {
    return wasm.readSheet(file, options);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    // A crafted workbook can make its library fail or use up the memory, which WebAssembly cannot catch.
    wasm.__wbg_reset_state();
    throw wasm.damagedFile();
  }
}
