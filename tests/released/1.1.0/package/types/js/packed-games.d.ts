import type { SheetGame } from "../build/wasm/sheets.js";
/** Empties `packs` as it goes, so that a large sheet is never held twice. */
export declare function unpackGames(packs: string[]): SheetGame[];
