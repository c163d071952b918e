// These work once `loadAppRules` has resolved.
export * from "../../../../build/wasm/app.js";
