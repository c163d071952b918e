export * from "./types/js/jungle.js";
