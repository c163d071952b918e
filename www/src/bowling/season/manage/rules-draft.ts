import type { WeeklySheet } from "../../../common/app-rules/rules.ts";
import { observable } from "../../../common/observable.ts";

export type RulesDraft = Pick<WeeklySheet, "name" | "rules">;

/** Rules that are not saved yet, by season. They outlive their tab, whose Save is a long way down. */
export const rulesDrafts = observable<Record<string, RulesDraft | null>>({});
