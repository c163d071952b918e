import type { AppRules } from "../app-rules/load.ts";
import type { Content, Kind } from "./entry.ts";

/** One record with what each side has changed since `base`, which may be null. Null if they conflict. */
export function combined(rules: AppRules, kind: Kind, base: unknown, sides: [unknown, unknown]): Content | null {
  return JSON.parse(rules.combineRecords(JSON.stringify([kind, base, ...sides])));
}
