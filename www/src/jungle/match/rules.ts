// These work once `loadTableRules` has resolved.
export * from "../../../../build/wasm/jungle.js";
