import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { formatList, words } from "../../../common/language/language.ts";
import { type Asking, type Layout, readAs } from "./answers.ts";
import { canRemember, rememberLayout } from "./remembered-layouts.ts";
import type { ImportPreview, SheetProblem, SheetTable } from "./rules.ts";
import { nameOfColumn, TableGrid } from "./table-grid.tsx";
import { tableText } from "./table-words.ts";

const FIRST_TABLES = 3;
const MOST_NAMED = 8;

/** The user's own tables, with what each column was taken for. */
export function Tables({ preview: { sheet }, answers, onAnswer }: Asking & { preview: ImportPreview }): VNode {
  const t = words(tableText);
  const [limit, setLimit] = useState(FIRST_TABLES);
  const layouts = answers.layouts ?? {};
  const tables = sheet.tables.map((table, place) => ({ table, place }));
  // A table that has just been settled stays where it is, and the next in doubt comes into view.
  const first = tables.filter(({ table, place }) => isUnsure(table) || place in layouts);
  const others = tables.filter(
    ({ table, place }) => !isUnsure(table) && !(place in layouts) && table.sample.length > 0,
  );
  const settled = first.findIndex(({ table }) => isUnsure(table));
  const shown = [...first, ...others].filter((_, rank) => rank < limit || rank === settled || rank === settled - 1);
  const hidden = first.length + others.length - shown.length;
  const unsure = first.filter(({ table }) => isUnsure(table));

  /** Tables with the same headings are one layout. With no roles, it is worked out again. */
  const choose = (chosen: readonly (readonly [SheetTable, Layout | null])[]): void => {
    const next = { ...layouts };
    const byHeadings = new Map(chosen.map((choice) => [headingsOf(choice[0]), choice]));
    for (const [table, roles] of byHeadings.values()) rememberLayout(table, roles);
    for (const { table, place } of tables) {
      const [, roles] = byHeadings.get(headingsOf(table)) ?? [];
      if (roles === null) delete next[place];
      else if (roles) next[place] = roles;
    }
    onAnswer(readAs(answers, { layouts: next }));
  };

  return (
    <>
      {shown.map(({ table, place }) => (
        <Table
          key={`${sheet.tab} ${place}`}
          title={sheet.tables.length > 1 ? t.tableAt(table.line) : t.yourTable}
          table={table}
          chosen={layouts[place]}
          problems={sheet.problems}
          onChoose={(roles) => choose([[table, roles]])}
        />
      ))}
      {(hidden > 0 || unsure.length > 1) && (
        <div class="history-buttons history-wide">
          {hidden > 0 && (
            <button type="button" class="button" onClick={() => setLimit(limit * 3)}>
              {t.moreTables(hidden)}
            </button>
          )}
          {unsure.length > 1 && (
            <button
              type="button"
              class="button"
              onClick={() => choose(unsure.map(({ table }) => [table, confirmed(table)]))}
            >
              {t.confirmAll(unsure.length)}
            </button>
          )}
        </div>
      )}
    </>
  );
}

interface TableProps {
  title: string;
  table: SheetTable;
  /** What the user has said of it, now or of an earlier file. */
  chosen: Layout | undefined;
  problems: readonly SheetProblem[];
  onChoose(roles: Layout | null): void;
}

function Table({ title, table, chosen, problems, onChoose }: TableProps): VNode {
  const t = words(tableText);
  const layout = chosen?.length === table.columns.length ? chosen : confirmed(table);
  const roles = table.columns.map(({ role }, column) => layout[column] ?? role);
  const doubted = table.columns.flatMap(({ unsure }, column) => (unsure ? [nameOfColumn(table, column)] : []));
  const named = [...doubted.slice(0, MOST_NAMED).map(isolate), ...(doubted.length > MOST_NAMED ? [t.others] : [])];
  const isAsked = doubted.length > 0 && chosen === undefined;
  const help = table.columns.length === 0 ? t.readByRow : chosen && canRemember(table) ? t.remembered : t.help;

  return (
    <section
      class={`panel stack history-own-table history-wide ${isAsked ? "unsure" : ""}`}
      data-question={isAsked ? "layout" : undefined}
    >
      <h3>{title}</h3>
      <p class={isAsked ? undefined : "muted small"}>{isAsked ? t.unsure(formatList(named)) : help}</p>
      <TableGrid
        {...{ title, table, roles, problems }}
        onChoose={(column, role) => onChoose(layout.with(column, role))}
      />
      {(isAsked || chosen) && (
        <button
          type="button"
          class={`button ${isAsked ? "primary" : ""}`}
          onClick={() => onChoose(isAsked ? layout : null)}
        >
          {isAsked ? t.confirm : t.forget}
        </button>
      )}
    </section>
  );
}

function isUnsure({ columns }: SheetTable): boolean {
  return columns.some(({ unsure }) => unsure);
}

function confirmed({ columns }: SheetTable): Layout {
  return columns.map(({ role, unsure }) => (unsure ? role : null));
}

function headingsOf(table: SheetTable): string | SheetTable {
  return canRemember(table) ? JSON.stringify(table.columns.map(({ heading }) => heading)) : table;
}
