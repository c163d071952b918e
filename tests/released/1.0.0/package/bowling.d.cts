export * from "./types/bowling.cjs";
