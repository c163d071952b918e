import url from "../../../../build/wasm/lane_bg.wasm?url";
import { wasmLoader } from "../../common/wasm/load.ts";

export const loadLaneRules = wasmLoader(url, () => import("./rules.ts"));
