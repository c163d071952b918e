import type { InputError } from "../../build/wasm/club.js";
import { catalogue, persianDigits as fa, isolate, leftToRight as ltr } from "../catalogue.ts";
import type { WasmUnavailable } from "../refusal.ts";
import type { FileError } from "./file.ts";

/** What either of a club's elements may refuse, whatever it draws. */
export type DataError = FileError | InputError | WasmUnavailable;

export type WordsOfErrors<Causes extends { code: string; details: unknown }> = {
  [Code in Causes["code"]]: (details: Extract<Causes, { code: Code }>["details"]) => string;
};

export interface DataWords {
  dir: "ltr" | "rtl";
  loading: string;
  errors: WordsOfErrors<DataError>;
}

export const dataText = catalogue<DataWords>(
  {
    dir: "ltr",
    loading: "Loading…",
    errors: {
      "file-unavailable": ({ source, status }) =>
        status === null
          ? `${isolate(source)} could not be loaded. Check the connection, and that this page may read it.`
          : `${isolate(source)} could not be loaded: the server answered ${status}. Check that it has been uploaded.`,
      "not-json": ({ source, reason }) => `${isolate(source)} is not valid JSON. ${reason}`,
      "file-too-large": ({ source, limit }) => `${isolate(source)} is longer than ${limit} characters.`,
      "invalid-input": ({ path, expected }) => `${path} is not valid. Expected ${expected}.`,
      "input-too-large": ({ path }) => `${path} is too large.`,
      "wasm-unavailable": () => "These scores need WebAssembly, which this page or browser blocks.",
    },
  },
  {
    dir: "rtl",
    loading: "در حال بارگیری…",
    errors: {
      "file-unavailable": ({ source, status }) =>
        status === null
          ? `${isolate(source)} بارگیری نشد. اتصال را بررسی کنید و ببینید این صفحه اجازهٔ خواندن آن را دارد یا نه.`
          : `${isolate(source)} بارگیری نشد: سرور پاسخ ${fa(status)} داد. ببینید فایل بارگذاری شده است یا نه.`,
      "not-json": ({ source }) => `${isolate(source)} قالب درست ${ltr("JSON")} را ندارد.`,
      "file-too-large": ({ source, limit }) => `${isolate(source)} از ${fa(limit)} نویسه بلندتر است.`,
      "invalid-input": ({ path }) => `مقدار ${ltr(path)} معتبر نیست.`,
      "input-too-large": ({ path }) => `مقدار ${ltr(path)} بیش از حد بزرگ است.`,
      "wasm-unavailable": () => "این امتیازها به وب‌اسمبلی نیاز دارند، اما این صفحه یا مرورگر اجازه نمی‌دهد.",
    },
  },
);
