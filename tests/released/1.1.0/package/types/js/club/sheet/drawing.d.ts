import type { Recap } from "../../../build/wasm/club.js";
import type { Context } from "../data-element.ts";
import type { SheetWords } from "./words.ts";
export declare function drawSheet(recap: Recap, context: Context<SheetWords>): Node[];
