import { initSync } from "../../../build/wasm/records.js";
import url from "../../../build/wasm/records_bg.wasm?url";
import { startWasm } from "../wasm/load.ts";

await startWasm(initSync, url);

export * from "../../../build/wasm/records.js";
