// These work once `loadRecords` has resolved.
export * from "../../../../build/wasm/records.js";
