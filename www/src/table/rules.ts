import { initSync } from "../../../build/wasm/jungle.js";
import url from "../../../build/wasm/jungle_bg.wasm?url";
import { startWasm } from "../wasm/load.ts";

await startWasm(initSync, url);

export * from "../../../build/wasm/jungle.js";
