export * as bowling from "./bowling.ts";
export * as jungle from "./jungle.ts";
export * as league from "./league.ts";
