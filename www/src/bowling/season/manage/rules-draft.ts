import type { WeeklySheet } from "../../../common/app-rules/rules.ts";
import { observable } from "../../../common/observable.ts";

/** Only what was changed, so that saving leaves alone what another tab has changed meanwhile. */
export interface RulesDraft {
  name?: string;
  rules?: Partial<WeeklySheet["rules"]>;
}

/** Rules that are not saved yet, by season. They outlive their tab, whose Save is a long way down. */
export const rulesDrafts = observable<Record<string, RulesDraft | null>>({});
