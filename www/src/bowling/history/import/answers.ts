import { today } from "../../../common/language/language.ts";
import type { ColumnRole, DateOrder, Decision, ImportChoices, Rules, SheetOptions } from "./rules.ts";

/** What the user has said of a table's columns. The others are null, and are judged afresh in each file. */
export type Layout = readonly (ColumnRole | null)[];
/** By each table's place in the sheet. */
export type Layouts = Readonly<Record<number, Layout>>;

/** How the series of a sheet that the history has are sorted. */
export const FINDINGS = ["differing", "corrected", "known"] as const;
export type Finding = (typeof FINDINGS)[number];

/** How the file is to be read. */
export interface Reading {
  dateOrder: DateOrder | null;
  encoding: string | null;
  rules: Rules;
  tab: string | null;
  /** Null until those that are remembered have been looked for. */
  layouts: Layouts | null;
}

/** What the user has said about a sheet. */
export interface Answers extends Reading {
  bowler: string;
  label: string;
  forAll: Partial<Record<Finding, Decision>>;
  /** By the numbers that the preview gives its series. */
  forOne: Readonly<Record<number, Decision>>;
  mostListed: number;
}

/** What a part of the preview is given to ask with. */
export interface Asking {
  answers: Answers;
  onAnswer(answers: Answers): void;
}

export const NO_ANSWERS: Answers = {
  ...{ dateOrder: null, encoding: null, rules: {}, tab: null, layouts: null },
  ...{ bowler: "", label: "", forAll: {}, forOne: {}, mostListed: 50 },
};

/** Another reading gives other series, so what was decided about the last one's is dropped. */
export function readAs(answers: Answers, change: Partial<Reading>): Answers {
  return { ...answers, ...change, forAll: {}, forOne: {} };
}

export function sheetOptions({ dateOrder, encoding, rules, tab, layouts }: Answers): SheetOptions {
  const columns = Object.entries(layouts ?? {}).flatMap(([table, roles]) =>
    roles.flatMap((role, column) => (role === null ? [] : [{ table: Number(table), column, role }])),
  );
  return { dateOrder, encoding, rules, tab, columns, today: today() };
}

export function importChoices({ bowler, label, forAll, forOne, mostListed }: Answers): ImportChoices {
  const decisions = Object.entries(forOne).map(([series, decision]) => ({ series: Number(series), decision }));
  return { bowler, label, ...forAll, decisions, mostListed };
}
