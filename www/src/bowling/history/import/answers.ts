import { today } from "../../../common/language/language.ts";
import type { ColumnRole, DateOrder, ImportChoices, Rules, SheetOptions } from "./rules.ts";

/** What the user has said of a table's columns. The others are null, and are judged afresh in each file. */
export type Layout = readonly (ColumnRole | null)[];
/** By each table's place in the sheet. */
export type Layouts = Readonly<Record<number, Layout>>;

/** How the file is to be read. */
export interface Reading {
  dateOrder: DateOrder | null;
  encoding: string | null;
  rules: Rules;
  tab: string | null;
  /** Whether the tabs that are laid out like that one are read with it. */
  allTabs: boolean;
  /** Null until those that are remembered have been looked for. */
  layouts: Layouts | null;
}

/** What the user has said about a sheet. */
export interface Answers extends Reading {
  bowler: string;
  label: string;
  /** The imports whose place it takes. Null until that is answered. */
  replaces: string[] | null;
  /** By the numbers that the preview gives its series. */
  separate: number[];
  restoresDeleted: boolean;
  /** Whether to go on without the cells that could not be read. */
  skipsUnread: boolean;
}

/** What a part of the preview is given to ask with. */
export interface Asking {
  answers: Answers;
  onAnswer(answers: Answers): void;
}

export const NO_ANSWERS: Answers = {
  ...{ dateOrder: null, encoding: null, rules: {}, tab: null, allTabs: false, layouts: null },
  ...{ bowler: "", label: "", replaces: null, separate: [], restoresDeleted: false, skipsUnread: false },
};

/** Another reading gives other series, so what was decided about the last one's is dropped. */
export function readAs(answers: Answers, change: Partial<Reading>): Answers {
  return { ...answers, ...change, separate: [] };
}

export function sheetOptions({ dateOrder, encoding, rules, tab, allTabs, layouts }: Answers): SheetOptions {
  const columns = Object.entries(layouts ?? {}).flatMap(([table, roles]) =>
    roles.flatMap((role, column) => (role === null ? [] : [{ table: Number(table), column, role }])),
  );
  return { dateOrder, encoding, rules, tab, allTabs, columns, today: today() };
}

export function importChoices({ bowler, label, replaces, separate, restoresDeleted }: Answers): ImportChoices {
  return { bowler, label, replaces: replaces ?? [], separate, restoresDeleted };
}
