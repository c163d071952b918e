import url from "../../../../build/wasm/club_bg.wasm?url";
import { wasmLoader } from "../../common/wasm/load.ts";

export const loadClubRules = wasmLoader(url, () => import("./rules.ts"));
