// The source of club.min.js. Its scorecards use the club's module, so that it holds the scorer once.
import { explain, typedNumber, viewCard } from "../../build/wasm/club.js";
import { defineScorecard } from "../element/define.ts";
import { defineClub } from "./define.ts";
import { started } from "./module.ts";

defineScorecard({ viewCard: started(viewCard), explain: started(explain), typedNumber: started(typedNumber) });
defineClub();
