import * as glue from "../../../../build/wasm/table.js";
import { answerCalls } from "../../common/wasm/worker-side.ts";

answerCalls(glue);
