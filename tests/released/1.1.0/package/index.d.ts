export * from "./types/js/index.js";
