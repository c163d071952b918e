import url from "../../../../build/wasm/season_bg.wasm?url";
import { wasmLoader } from "../../common/wasm/load.ts";

export const loadSeasonRules = wasmLoader(url, () => import("./rules.ts"));
