import url from "../../../../build/wasm/jungle_bg.wasm?url";
import { wasmLoader } from "../../common/wasm/load.ts";

export const loadTableRules = wasmLoader(url, () => import("./rules.ts"));
