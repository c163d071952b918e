import type { Sheet, SheetOptions } from "../build/wasm/sheets.js";
/**
 * Reads the games of a CSV or text file, a workbook or a PinPal backup. A bad row is listed in
 * `problems`, and the rest still come in.
 */
export declare function readSheet(file: string | Uint8Array, options?: SheetOptions): Sheet;
