export * as bowling from "./bowling.cjs";
export * as jungle from "./jungle.cjs";
export * as league from "./league.cjs";
