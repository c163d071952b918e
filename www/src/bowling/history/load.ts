import url from "../../../../build/wasm/history_bg.wasm?url";
import { wasmLoader } from "../../common/wasm/load.ts";

export const loadHistoryRules = wasmLoader(url, () => import("./rules.ts"));
