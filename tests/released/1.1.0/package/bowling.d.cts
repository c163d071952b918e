export * from "./types/js/bowling.js";
