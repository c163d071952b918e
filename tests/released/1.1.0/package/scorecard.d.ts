export * from "./types/js/scorecard.js";
