import { initSync, planImport, readLeague } from "../../../../../build/wasm/import.js";
import { answerCalls, reportProgress } from "../../../common/wasm/worker-side.ts";

type WithoutProgress<All> = All extends [...infer First, unknown] ? First : never;

const functions = {
  planImport: (...request: WithoutProgress<Parameters<typeof planImport>>) => planImport(...request, reportProgress),
  readLeague: (...request: WithoutProgress<Parameters<typeof readLeague>>) => readLeague(...request, reportProgress),
};
export type ImportFunctions = typeof functions;

answerCalls({ initSync }, functions);
