import * as glue from "../../../../build/wasm/jungle.js";
import { answerCalls } from "../../common/wasm/worker-side.ts";

answerCalls(glue);
