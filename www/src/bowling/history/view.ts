import { type HistoryFilter, historyOptions, nameKey, type Rules, readDay } from "../../common/app-rules/rules.ts";
import { today } from "../../common/language/language.ts";

export const PERIODS = ["all", "month", "year", "custom"] as const;
export type Period = (typeof PERIODS)[number];

/** What the history shows. It is kept in the address, so that reloading and Back keep it. */
export interface View {
  tab: "games" | "statistics";
  bowler: string | null;
  label: string | null;
  centre: string | null;
  lanes: string | null;
  oil: string | null;
  ball: string | null;
  note: string | null;
  period: Period;
  from: string | null;
  to: string | null;
  rules: string | null;
}

export const WHOLE_HISTORY: View = {
  tab: "games",
  bowler: null,
  label: null,
  centre: null,
  lanes: null,
  oil: null,
  ball: null,
  note: null,
  period: "all",
  from: null,
  to: null,
  rules: null,
};

const DAYS_BACK = { month: 30, year: 365 };
const DAY_MS = 86_400_000;
const LONGEST_VALUE = 400;
const CHOICES = ["bowler", "label", "centre", "lanes", "oil", "ball", "note", "period", "from", "to", "rules"] as const;

/** `#/history/<tab>/<choice>=<value>/…` */
export function viewOf([tab, ...parts]: readonly string[]): View {
  const value = (name: string): string | null =>
    parts.find((part) => part.startsWith(`${name}=`))?.slice(name.length + 1, LONGEST_VALUE) ?? null;
  return {
    tab: tab === "statistics" ? tab : "games",
    bowler: value("bowler"),
    label: value("label"),
    centre: value("centre") || null,
    lanes: value("lanes") || null,
    oil: value("oil") || null,
    ball: value("ball") || null,
    note: value("note") || null,
    period: PERIODS.find((period) => period === value("period")) ?? "all",
    from: readDay(value("from") ?? ""),
    to: readDay(value("to") ?? ""),
    rules: value("rules"),
  };
}

export function addressOf(view: View): string {
  const chosen = CHOICES.filter((name) => view[name] !== WHOLE_HISTORY[name]);
  return ["#/history", view.tab, ...chosen.map((name) => `${name}=${encodeURIComponent(view[name] ?? "")}`)].join("/");
}

export function filterOf({ tab, rules, period, from, to, ...texts }: View): HistoryFilter {
  if (period === "all") return texts;
  if (period === "custom") return { ...texts, from, to };
  return { ...texts, from: new Date(Date.parse(today()) - DAYS_BACK[period] * DAY_MS).toISOString().slice(0, 10) };
}

/** How many things narrow the games, the bowler aside. */
export function filtersInUse({ label, centre, lanes, oil, ball, note, period }: View): number {
  return [label, centre, lanes, oil, ball, note].filter((text) => text !== null).length + Number(period !== "all");
}

export function rulesKey({ scoring, noTap }: Rules): string {
  return `${scoring ?? historyOptions().defaultRules.scoring}${noTap ?? ""}`;
}

export function rulesOf(key: string | null): Rules | null {
  return historyOptions().ruleSets.find((rules) => rulesKey(rules) === key) ?? null;
}

/** An address may hold another spelling of a name, or one that has since gone from the history. */
export function withChosen(known: readonly string[], asked: string | null): { names: string[]; chosen: string | null } {
  const key = asked === null ? null : nameKey(asked);
  const chosen = asked === null ? null : (known.find((name) => nameKey(name) === key) ?? asked);
  return { names: chosen === null || known.includes(chosen) ? [...known] : [...known, chosen], chosen };
}
