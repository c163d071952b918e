import url from "../../../../build/wasm/records_bg.wasm?url";
import { wasmLoader } from "../wasm/load.ts";

export const loadRecords = wasmLoader(url, () => import("./records.ts"));
