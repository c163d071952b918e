// The import's module runs only in its worker, so the page has just its types.
export type * from "../../../../../build/wasm/import.js";
