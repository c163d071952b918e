export * from "./types/league.cjs";
