export * from "./types/scorecard.cjs";
