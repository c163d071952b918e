// These work once `loadHistoryRules` has resolved.
export * from "../../../../build/wasm/history.js";
