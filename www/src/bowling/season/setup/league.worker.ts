import { initSync, readLeague } from "../../../../../build/wasm/import.js";
import { answerCalls } from "../../../common/wasm/worker-side.ts";

const functions = { readLeague };
export type LeagueFunctions = typeof functions;

answerCalls({ initSync }, functions);
