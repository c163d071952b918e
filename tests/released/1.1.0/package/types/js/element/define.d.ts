import { type Scorer } from "./scorer.ts";
export declare function defineScorecard(scorer: Scorer): void;
