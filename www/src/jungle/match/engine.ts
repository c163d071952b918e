import url from "../../../../build/wasm/jungle_bg.wasm?url";
import { WasmWorker } from "../../common/wasm/worker.ts";
import script from "./engine.worker.ts?inline";

/** The opponent and the coach, off the main thread. */
export const engine = new WasmWorker<typeof import("./rules.ts")>(script, url);
