import url from "../../../../build/wasm/records_bg.wasm?url";
import { wasmLoader } from "../wasm/load.ts";

export const loadRecords = wasmLoader(url, () => import("./rules.ts"));

export type RecordRules = typeof import("./rules.ts");

/** For code that seldom needs the module, and so does not import it. */
export async function recordRules(): Promise<RecordRules> {
  await loadRecords();
  return import("./rules.ts");
}
