export * from "./types/js/club.js";
