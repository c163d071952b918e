import * as glue from "../../../build/wasm/jungle.js";
import { answerCalls } from "../wasm/worker-side.ts";

answerCalls(glue);
