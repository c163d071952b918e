import { initSync } from "../../../build/wasm/history.js";
import url from "../../../build/wasm/history_bg.wasm?url";
import { startWasm } from "../wasm/load.ts";

await startWasm(initSync, url);

export * from "../../../build/wasm/history.js";
