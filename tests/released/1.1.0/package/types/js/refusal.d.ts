/** What any call throws where WebAssembly is blocked or missing. */
export interface WasmUnavailable {
    code: "wasm-unavailable";
    details: Record<string, never>;
}
/** A thrown `Error` with a stable `code`, and `details` whose type follows from the code. */
export type Refusal<Causes> = Error & (Causes | WasmUnavailable);
