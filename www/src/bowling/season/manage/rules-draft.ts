import { observable } from "../../../common/observable.ts";
import type { WeeklySheet } from "../rules.ts";

export type RulesDraft = Pick<WeeklySheet, "name" | "rules">;

/** Rules that are not saved yet, by season. They outlive their tab, whose Save is a long way down. */
export const rulesDrafts = observable<Record<string, RulesDraft | null>>({});
