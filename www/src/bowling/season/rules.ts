// These work once `loadSeasonRules` has resolved.
export * from "../../../../build/wasm/season.js";
