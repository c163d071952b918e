import "../card/teams.css";
import "./tables.css";
import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import type { Cell, ScoreTable } from "../../../../js/night/score-tables.ts";
import { reportText } from "../../../../js/night/words.ts";
import { words } from "../../common/language/language.ts";

export function Tables({ tables, label }: { tables: readonly ScoreTable[]; label?: string }): VNode {
  const t = words(reportText);
  return (
    <div class="score-tables">
      {tables.map(({ columns, groups }) => (
        <table key={columns[0]} aria-label={label ?? t.scores}>
          <thead>
            <tr>
              <th scope="col">{t.name}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          {groups.map(({ team, rows }) => (
            <tbody key={team?.place} data-team={team && team.place % 2}>
              {team && (
                <tr class="score-team">
                  <th scope="rowgroup" colSpan={columns.length + 1}>
                    <Content {...team} />
                  </th>
                </tr>
              )}
              {rows.map(({ name, kind, cells }, row) => (
                <tr key={row} class={`score-${kind}`}>
                  <th scope="row">
                    <Content {...name} />
                  </th>
                  {cells.map((cell, column) => (
                    <td key={column} class={cell.hasWon ? "has-won" : undefined}>
                      <Content {...cell} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      ))}
    </div>
  );
}

function Content({ rank, text, note, hasWon }: Cell): VNode {
  return (
    <>
      {rank && <b class="score-rank">{`${rank} `}</b>}
      {hasWon && <Trophy role="img" aria-label={words(reportText).winner} />}
      <bdi>{text}</bdi>
      {note && <small> {note}</small>}
    </>
  );
}
