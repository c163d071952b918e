import url from "../../../../build/wasm/app_bg.wasm?url";
import { wasmLoader } from "../wasm/load.ts";

export const loadAppRules = wasmLoader(url, () => import("./rules.ts"));

export type AppRules = typeof import("./rules.ts");

/** Code that calls the module, once it can. */
export async function withAppRules<Code>(code: Promise<Code>): Promise<Code> {
  return (await Promise.all([code, loadAppRules()]))[0];
}

/** For code that seldom needs the module, and so does not import it. */
export function appRules(): Promise<AppRules> {
  return withAppRules(import("./rules.ts"));
}
