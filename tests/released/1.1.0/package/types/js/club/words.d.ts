import type { InputError } from "../../build/wasm/club.js";
import type { WasmUnavailable } from "../refusal.ts";
import type { FileError } from "./file.ts";
/** What either of a club's elements may refuse, whatever it draws. */
export type DataError = FileError | InputError | WasmUnavailable;
export type WordsOfErrors<Causes extends {
    code: string;
    details: unknown;
}> = {
    [Code in Causes["code"]]: (details: Extract<Causes, {
        code: Code;
    }>["details"]) => string;
};
export interface DataWords {
    dir: "ltr" | "rtl";
    loading: string;
    errors: WordsOfErrors<DataError>;
}
export declare const dataText: import("../catalogue.ts").Catalogue<DataWords>;
