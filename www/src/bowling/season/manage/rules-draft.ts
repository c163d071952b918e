import type { WeeklySheet } from "../../../common/app-rules/rules.ts";
import { localValues } from "../../../common/storage/local-values.ts";

/** Only what was changed, so that saving leaves alone what another tab has changed meanwhile. */
export interface RulesDraft {
  name?: string;
  /** One that was cleared is null. */
  rules?: Partial<WeeklySheet["rules"]>;
}

/** Rules that are not saved yet, by season. */
export const rulesDrafts = localValues<RulesDraft>("rules-form:");

export function withDraft(rules: WeeklySheet["rules"], draft?: RulesDraft): WeeklySheet["rules"] {
  const given = Object.entries({ ...rules, ...draft?.rules }).filter(([, value]) => value !== null);
  return { handicap: null, ...Object.fromEntries(given) } as WeeklySheet["rules"];
}
