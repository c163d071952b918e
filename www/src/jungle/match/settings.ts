import type { Observable } from "../../common/observable.ts";
import { preference } from "../../common/storage/preferences.ts";
import { type MatchOptions, matchOptions } from "./rules.ts";

/** What fits on the table. A stored match may hold longer names. */
export const NAME_LENGTH = 40;

let offered: MatchOptions | undefined;

export function options(): MatchOptions {
  offered ??= matchOptions();
  return offered;
}

function oneOf<Value>(name: string, offer: (options: MatchOptions) => [Value[], Value]): Observable<Value> {
  return preference(name, (stored) => {
    const [values, usual] = offer(options());
    return values.find((value) => value === stored) ?? usual;
  });
}

function acceptName(stored: unknown): string {
  return typeof stored === "string" ? stored.slice(0, NAME_LENGTH) : "";
}

export const chosenLevel = oneOf("jungle-level", (options) => [options.levels, options.defaultLevel]);
export const chosenTable = oneOf("jungle-table", ({ tables }) => [tables.map(({ table }) => table), tables[0].table]);
export const dealsEvenly = preference("jungle-even", (stored) => stored !== false);
export const makesNoise = preference("jungle-noise", (stored) => stored !== false);
export const chosenTeams = oneOf("jungle-teams", (options) => [options.teams, options.defaultRules.teams]);
export const chosenExhaustion = oneOf("jungle-exhaustion", (options) => [
  options.exhaustions,
  options.defaultRules.exhaustion,
]);
export const chosenNames = [preference("jungle-name-0", acceptName), preference("jungle-name-1", acceptName)] as const;
/** For matches by link. The names above are of whoever last played on this device. */
export const ownName = preference("jungle-own-name", acceptName);
export const areStrong = preference("jungle-strong", (stored) => stored === true);
export const showsFigures = preference("jungle-figures", (stored) => stored === true);
export const knowsRules = preference("jungle-knows-rules", (stored) => stored === true);
