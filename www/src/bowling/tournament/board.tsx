import { Fragment, type VNode } from "preact";
import type { Board, BoardRow, TournamentView } from "../../common/app-rules/rules.ts";
import { digits, words } from "../../common/language/language.ts";
import { signed } from "../../common/language/signed.ts";
import { perGame, placeText, scoreText } from "./wording.ts";
import { tournamentText } from "./words.ts";

const MOST_GAME_COLUMNS = 8;

interface Props {
  view: TournamentView;
  board: Board;
  /** The rows to show, if not all. */
  range?: [number, number];
}

/** Everyone's board, the teams' and each division's, with their names. */
export function boardsOf({ board, teams, divisions }: TournamentView): [string, Board][] {
  const t = words(tournamentText);
  const ofTeams: [string, Board][] = teams ? [[t.teams, teams]] : [];
  return [[t.everyone, board], ...ofTeams, ...(divisions.length > 1 ? divisions : [])];
}

export function noteOn({ settings }: TournamentView, { isEven, cutAfter }: Board): string {
  const t = words(tournamentText);
  return [!isEven && t.uneven, !isEven && cutAfter !== null && t.unevenCut, settings.handicap && t.withHandicap]
    .filter(Boolean)
    .join(" ");
}

export function BoardTable({ view, board, range: [from, to] = [0, board.rows.length] }: Props): VNode {
  const t = words(tournamentText);
  const { rows, isEven, cutAfter } = board;
  const isOfTeams = rows[0]?.entrant === null;
  const games = isOfTeams ? [] : (view.entrants[0]?.games.map((_, game) => game) ?? []);
  const scoresOf = ({ entrant }: BoardRow): string[] => view.entrants[entrant ?? -1]?.games.map(scoreText) ?? [];
  const columns: [heading: string, kind: string, cell: (row: BoardRow) => string, isShown: boolean][] = [
    ...games.map((game): (typeof columns)[number] => [
      digits(game + 1),
      "is-detail",
      (row) => scoresOf(row)[game] ?? "",
      games.length <= MOST_GAME_COLUMNS,
    ]),
    [t.columns.pins, "is-detail", ({ pins }) => digits(pins), view.settings.handicap !== null],
    [t.columns.average, "is-decisive", perGame, !isEven],
    [t.columns.total, isEven ? "is-decisive" : "is-detail", ({ total }) => digits(total), true],
    [t.columns.cut, "", ({ overCut }) => (overCut === null ? "" : signed(overCut)), cutAfter !== null],
  ];
  const shown = columns.filter(([, , , isShown]) => isShown);
  return (
    <table
      class={`tournament-table tournament-board ${isOfTeams || games.length > MOST_GAME_COLUMNS ? "" : "has-games"}`}
    >
      <thead>
        <tr>
          <th>{t.columns.place}</th>
          <th>{isOfTeams ? t.labels.team : t.columns.name}</th>
          {shown.map(([heading, kind]) => (
            <th key={heading} class={kind}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(from, to).map((row, above) => (
          <Fragment key={row.name}>
            <tr>
              <td>{placeText(row)}</td>
              <th scope="row">
                <bdi>{row.name}</bdi>{" "}
                {view.entrants[row.entrant ?? -1]?.withdrawn && <span class="muted small">{t.withdrawn}</span>}
                <small>{isOfTeams ? t.games(row.games) : scoresOf(row).filter(Boolean).join("\u2002")}</small>
              </th>
              {shown.map(([heading, kind, cell]) => (
                <td key={heading} class={kind}>
                  {row.games > 0 && cell(row)}
                </td>
              ))}
            </tr>
            {from + above + 1 === cutAfter && (
              <tr class="tournament-cut">
                <td colSpan={shown.length + 2}>{t.cutLine(view.cut ?? 0)}</td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
