import { preference } from "../storage/preferences.ts";
import type { Exhaustion, Level, Teams } from "./rules.ts";

export const LEVELS: readonly [Level, ...Level[]] = ["easy", "medium", "hard"];
export const TEAMS: readonly [Teams, ...Teams[]] = ["any", "same-attack"];
export const EXHAUSTIONS: readonly [Exhaustion, ...Exhaustion[]] = ["nightfall", "count"];
/** What fits on the table. A stored match may hold longer names. */
export const NAME_LENGTH = 40;

function oneOf<Value>(values: readonly [Value, ...Value[]]): (stored: unknown) => Value {
  return (stored) => values.find((value) => value === stored) ?? values[0];
}

function acceptName(stored: unknown): string {
  return typeof stored === "string" ? stored.slice(0, NAME_LENGTH) : "";
}

export const chosenLevel = preference("jungle-level", oneOf(LEVELS));
export const chosenTeams = preference("jungle-teams", oneOf(TEAMS));
export const chosenExhaustion = preference("jungle-exhaustion", oneOf(EXHAUSTIONS));
export const chosenNames = [preference("jungle-name-0", acceptName), preference("jungle-name-1", acceptName)] as const;
export const knowsRules = preference("jungle-knows-rules", (stored) => stored === true);
