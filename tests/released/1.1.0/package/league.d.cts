export * from "./types/js/league.js";
