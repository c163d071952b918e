import { initSync } from "../../../build/wasm/lane.js";
import url from "../../../build/wasm/lane_bg.wasm?url";
import { startWasm } from "../wasm/load.ts";

await startWasm(initSync, url);

export * from "../../../build/wasm/lane.js";
