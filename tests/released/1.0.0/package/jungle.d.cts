export * from "./types/jungle.cjs";
