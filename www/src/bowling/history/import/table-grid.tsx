import { CircleHelp } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isolate, withoutDirectionControls } from "../../../../../js/catalogue.ts";
import { digits, words } from "../../../common/language/language.ts";
import { Select } from "../../../common/ui/select.tsx";
import { signOf, weightOf } from "./problems.tsx";
import type { ColumnRole, SheetProblem, SheetTable } from "./rules.ts";
import { ROLES, tableText } from "./table-words.ts";
import { importText } from "./words.ts";

/** Enough for a column for each ball, with a name, a date and a total. */
const COLUMNS_A_PAGE = 25;

interface Props {
  title: string;
  table: SheetTable;
  roles: readonly ColumnRole[];
  problems: readonly SheetProblem[];
  onChoose(column: number, role: ColumnRole): void;
}

export function nameOfColumn({ columns }: SheetTable, column: number): string {
  return withoutDirectionControls(columns[column]?.heading ?? "") || words(tableText).column(column + 1);
}

/** A table's first rows as they are written. A wide one is shown in parts, and opens where it is in doubt. */
export function TableGrid({ title, table, roles, problems, onChoose }: Props): VNode {
  const t = words(tableText);
  const { columns, sample } = table;
  const width = Math.max(columns.length, ...sample.map(({ cells }) => cells.length));
  const pages = Array.from({ length: Math.ceil(width / COLUMNS_A_PAGE) }, (_, page) => page * COLUMNS_A_PAGE);
  const pageOf = (start: number): number[] =>
    Array.from({ length: Math.min(COLUMNS_A_PAGE, width - start) }, (_, step) => start + step);
  const isInDoubt = (start: number): boolean => pageOf(start).some((column) => columns[column]?.unsure);
  const [asked, setStart] = useState(() => pages.find(isInDoubt) ?? 0);
  const start = asked < width ? asked : 0;
  const shown = pageOf(start);

  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    const [box, doubted] = [scroller.current, scroller.current?.querySelector(".unsure")];
    if (!box) return;
    box.scrollLeft = 0;
    if (doubted) box.scrollLeft = overhang(doubted, box);
  }, [start]);

  const inView = useMemo(() => {
    const lines = new Set(sample.map(({ line }) => line));
    return problems.filter(
      (problem) => lines.has(problem.line) && problem.tab === null && weightOf(problem) !== "question",
    );
  }, [sample, problems]);
  const markAt = (line: number, column: number | null): { tone: string; sign: VNode } | undefined => {
    const here = inView.filter((problem) => problem.line === line && problem.column === column);
    const problem = here.find(({ skipped }) => skipped) ?? here[0];
    if (problem === undefined) return undefined;
    const { icon, tone } = signOf(weightOf(problem));
    const sign = (
      <span role="img" aria-label={words(importText).fates[weightOf(problem)]}>
        {icon}
      </span>
    );
    return { tone, sign };
  };

  return (
    <>
      {pages.length > 1 && (
        <Select
          label={t.columnsShown}
          value={start}
          options={pages.map((first) => [
            first,
            t.part(first + 1, first + pageOf(first).length, isolate(columns[first]?.heading ?? ""), isInDoubt(first)),
          ])}
          onChange={setStart}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={scroller} class="history-grid" aria-label={title} tabIndex={0}>
        <table>
          {columns.length > 0 && (
            <thead>
              <tr>
                <td />
                {shown.map((column) => (
                  <td key={column} class={columns[column]?.unsure ? "unsure" : undefined}>
                    {column < columns.length && (
                      <select
                        aria-label={t.holds(nameOfColumn(table, column))}
                        class={roles[column] === "unused" ? "unused" : undefined}
                        value={roles[column]}
                        onChange={({ currentTarget }) =>
                          onChoose(column, ROLES[currentTarget.selectedIndex] ?? "unused")
                        }
                      >
                        {ROLES.map((role) => (
                          <option key={role} value={role}>
                            {t.roles[role]}
                          </option>
                        ))}
                      </select>
                    )}
                  </td>
                ))}
              </tr>
              <tr>
                <th scope="col">{t.line}</th>
                {shown.map((column) => (
                  <th key={column} scope="col" class={columns[column]?.unsure ? "unsure" : undefined}>
                    {columns[column]?.unsure && (
                      <span role="img" aria-label={t.inDoubt}>
                        <CircleHelp />
                      </span>
                    )}
                    <bdi>{nameOfColumn(table, column)}</bdi>
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {sample.map(({ line, cells }) => (
              <tr key={line} class={markAt(line, null)?.tone}>
                <th scope="row">
                  {markAt(line, null)?.sign}
                  {digits(line)}
                </th>
                {shown.map((column) => (
                  <td
                    key={column}
                    class={markAt(line, column)?.tone ?? (roles[column] === "unused" ? "unused" : undefined)}
                  >
                    {markAt(line, column)?.sign}
                    <bdi>{withoutDirectionControls(cells[column] ?? "")}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

/** How far a cell reaches past either side of its box. */
function overhang(cell: Element, box: Element): number {
  const [inner, outer] = [cell.getBoundingClientRect(), box.getBoundingClientRect()];
  return Math.max(0, inner.right - outer.right + 2) + Math.min(0, inner.left - outer.left - 2);
}
