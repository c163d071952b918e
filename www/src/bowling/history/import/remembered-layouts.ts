// What the user has said that a table's columns hold, for the next table with the same headings.

import { preference } from "../../../common/storage/preferences.ts";
import type { Layout, Layouts } from "./answers.ts";
import type { SheetTable } from "./rules.ts";
import { ROLES } from "./table-words.ts";

interface Remembered {
  headings: string[];
  roles: Layout;
}

const MOST_REMEMBERED = 20;

const remembered = preference<Remembered[]>("sheet-layouts", (stored) =>
  Array.isArray(stored) ? stored.filter(isSound) : [],
);

export function recallLayouts(tables: readonly SheetTable[]): Layouts {
  const all = remembered.get();
  return Object.fromEntries(
    tables.flatMap((table, place) => {
      const found = all.find((layout) => fits(layout, table));
      return found ? [[place, found.roles]] : [];
    }),
  );
}

/** Without headings, nothing shows that another table is like this one. */
export function canRemember({ columns }: SheetTable): boolean {
  return columns.some(({ heading }) => heading !== "");
}

/** With no roles, it forgets. */
export function rememberLayout(table: SheetTable, roles: Layout | null): void {
  if (!canRemember(table)) return;
  const others = remembered.get().filter((layout) => !fits(layout, table));
  const own = roles === null ? [] : [{ headings: table.columns.map(({ heading }) => heading), roles }];
  remembered.set([...own, ...others].slice(0, MOST_REMEMBERED));
}

function fits({ headings }: Remembered, { columns }: SheetTable): boolean {
  return headings.length === columns.length && columns.every(({ heading }, place) => heading === headings[place]);
}

function isSound(value: unknown): value is Remembered {
  const { headings, roles }: Partial<Record<keyof Remembered, unknown>> = Object(value);
  return (
    Array.isArray(headings) &&
    Array.isArray(roles) &&
    roles.length === headings.length &&
    roles.every((role) => role === null || ROLES.includes(role))
  );
}
