import { initSync, planImport } from "../../../../../build/wasm/import.js";
import { answerCalls, reportProgress } from "../../../common/wasm/worker-side.ts";

type Request = Parameters<typeof planImport> extends [...infer First, unknown] ? First : never;

const functions = { planImport: (...request: Request) => planImport(...request, reportProgress) };
export type ImportFunctions = typeof functions;

answerCalls({ initSync }, functions);
