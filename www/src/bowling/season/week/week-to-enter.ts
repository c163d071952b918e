import type { WeeklySheet } from "../../../common/app-rules/rules.ts";

/** From 1: the latest week while any of its matches is open, and then the next. */
export function weekToEnter({ week, weeks }: WeeklySheet): number {
  const isOpen = weeks[week - 1]?.matches.some(({ isDecided }) => !isDecided);
  return isOpen ? week : Math.min(week + 1, weeks.length);
}
