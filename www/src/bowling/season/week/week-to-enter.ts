import type { WeeklySheet } from "../../../common/app-rules/rules.ts";

/** From 1: the latest week while it awaits scores, and then the next. */
export function weekToEnter({ week, nextWeek, awaited }: WeeklySheet): number {
  return awaited.some((open) => open.week === week) ? week : (nextWeek ?? week);
}
