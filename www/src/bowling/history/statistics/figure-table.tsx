import type { ComponentChildren, VNode } from "preact";
import type { Average } from "../../../common/app-rules/rules.ts";
import { digits, formatNumber, words } from "../../../common/language/language.ts";
import { statisticsText } from "./words.ts";

type Row = readonly ComponentChildren[];

/** The first cell of each row says what it is about. */
export function FigureTable({ head, rows }: { head: Row; rows: readonly Row[] }): VNode {
  return (
    <table class="history-table">
      <thead>
        <tr>
          {head.map((cell, column) => (
            <th key={column}>{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface AveragesProps<Of> {
  heading: string;
  lines: readonly Average<Of>[];
  name(of: Of): ComponentChildren;
}

export function AveragesTable<Of>({ heading, lines, name }: AveragesProps<Of>): VNode {
  const t = words(statisticsText);
  const row = ({ of, games, average, high }: Average<Of>): Row => [
    name(of),
    formatNumber(games),
    <strong>{digits(average)}</strong>,
    digits(high),
  ];
  return <FigureTable head={[heading, t.games, t.average, t.high]} rows={lines.map(row)} />;
}
