import url from "../../../../build/wasm/history_bg.wasm?url";
import { wasmLoader } from "../../common/wasm/load.ts";

export const loadHistoryRules = wasmLoader(url, () => import("./rules.ts"));

/** Code that calls the history's rules, once it can. */
export async function withHistoryRules<Code>(code: Promise<Code>): Promise<Code> {
  return (await Promise.all([code, loadHistoryRules()]))[0];
}
