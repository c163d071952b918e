import type { Recap } from "../../build/wasm/club.js";
import { type Wording } from "./words.ts";
export interface Cell {
    text: string;
    note?: string;
    hasWon?: boolean;
}
export interface Row {
    name: Cell;
    kind: "bowler" | "part" | "total";
    cells: Cell[];
}
export interface ScoreTable {
    columns: string[];
    groups: {
        team?: Cell & {
            place: number;
        };
        rows: Row[];
    }[];
}
/** Each bowler's and team's games, and then their series. */
export declare function scoreTables(recap: Recap, wording: Wording): ScoreTable[];
