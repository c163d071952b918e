export * from "./types/js/sheets.js";
