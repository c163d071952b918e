import type {
  PlayState,
  Recap,
  RecapGame,
  RecapGroup,
  RecapResult,
  RecapRow,
  RecapTeam,
  Totals,
} from "../../build/wasm/club.js";
import { isolate } from "../catalogue.ts";
import { bowlerName, teamName } from "./names.ts";
import { type ReportWords, sayList, type Wording } from "./words.ts";

export interface Cell {
  /** A place, to stand before a name. */
  rank?: string;
  text: string;
  note?: string;
  hasWon?: boolean;
}

export interface Row {
  name: Cell;
  kind: "bowler" | "part" | "total";
  cells: Cell[];
}

export interface ScoreTable {
  columns: string[];
  groups: { team?: Cell & { place: number }; rows: Row[] }[];
}

/** So many fit a phone and a sheet of paper. A longer night goes on in further tables. */
const GAMES_A_TABLE = 5;
const NOTHING: Cell = { text: "–" };

/** Each bowler's and team's games, and then their series. */
export function scoreTables(recap: Recap, wording: Wording): ScoreTable[] {
  const { t } = wording;
  const { games } = recap;
  const names = games.map((game) => (games.length > 3 ? t.number(game + 1) : t.game(game + 1)));
  const columns = games.length > 1 ? [...names, t.series] : names;
  const groups = recap.groups.map((group) => ({ team: heading(t, recap, group), rows: rowsOf(wording, recap, group) }));
  return Array.from({ length: Math.ceil(games.length / GAMES_A_TABLE) }, (_, table) => {
    const [from, to] = [table * GAMES_A_TABLE, (table + 1) * GAMES_A_TABLE];
    const part = <Item>(all: Item[]): Item[] => all.slice(from, to < games.length ? to : columns.length);
    return {
      columns: part(columns),
      groups: groups.map(({ team, rows }) => ({ team, rows: rows.map((row) => ({ ...row, cells: part(row.cells) })) })),
    };
  });
}

function heading(t: ReportWords, { wonOn, isMatch }: Recap, { team }: RecapGroup): ScoreTable["groups"][0]["team"] {
  if (team === null) return undefined;
  const { points, hasWon } = team.overall;
  const standing = { pins: undefined, points: t.pointsWon(points), games: t.gamesWon(points) };
  return {
    place: team.team,
    text: teamName(t, team),
    note: isMatch && !team.isGuest ? standing[wonOn] : undefined,
    hasWon,
  };
}

function rowsOf(wording: Wording, recap: Recap, { team, rows }: RecapGroup): Row[] {
  const { t } = wording;
  if (team !== null)
    return [...rows.map((row) => scratchRow(wording, recap, row, false)), ...teamRows(t, recap, team, rows.length)];
  if (!recap.hasHandicaps) return rows.map((row) => scratchRow(wording, recap, row, true));
  return rows.flatMap((row) => {
    const results = [...row.games.map((game) => game?.result), row.series];
    return [scratchRow(wording, recap, row, false), figures(t, t.withHandicap, "total", results, "total")];
  });
}

function scratchRow(
  { t, locale }: Wording,
  { names }: Recap,
  { bowler, place, games, series }: RecapRow,
  marksWinners: boolean,
): Row {
  const notes: Partial<Record<PlayState, string>> = t.notes;
  const noteOf = ({ isSurplus, finishedBy, state }: RecapGame): string | undefined => {
    if (isSurplus) return t.surplus;
    return notes[state] ?? (finishedBy === null ? undefined : t.finishedBy(isolate(bowlerName(t, names, finishedBy))));
  };
  const cell = ({ totals, hasWon, points }: RecapResult, game?: RecapGame): Cell => ({
    text: game?.state === "awaited" ? NOTHING.text : t.number(totals.scratch),
    note: (game && noteOf(game)) ?? (points > 0 ? t.pointsWon(points) : undefined),
    hasWon: marksWinners && hasWon,
  });
  const handicaps = [...new Set(games.flatMap((game) => game?.result.totals.handicap ?? []))];
  const credited = [...new Set(games.flatMap((game) => game?.credits ?? []))].map((bowler) =>
    bowlerName(t, names, bowler),
  );
  const name =
    bowler === null
      ? { text: t.ownCard, note: sayList(credited.map(isolate), locale) }
      : {
          rank: place === null ? undefined : t.number(place),
          text: bowlerName(t, names, bowler),
          note: handicaps.some(Boolean) ? t.handicapOf(handicaps) : "",
        };
  const cells = games.map((game) => (game ? cell(game.result, game) : NOTHING));
  return { name, kind: "bowler", cells: [...cells, cell(series)] };
}

function teamRows(
  t: ReportWords,
  { hasHandicaps, wonOn, isMatch, isDecided, games, firstExtra }: Recap,
  team: RecapTeam,
  rowsAbove: number,
): Row[] {
  const results = [...team.games, team.isGuest ? null : team.series];
  const isScored = (column: number): boolean =>
    column === games.length ? isDecided : firstExtra === null || (games[column] ?? 0) < firstExtra;
  const points = results.map((result, column) => {
    if (!result || !isScored(column)) return NOTHING;
    return { text: t.number(result.points), note: result.target === null ? undefined : t.needed(result.target) };
  });
  return [
    hasHandicaps && rowsAbove > 1 && figures(t, t.scratch, "part", results, "scratch"),
    hasHandicaps && rowsAbove > 0 && figures(t, t.handicap, "part", results, "handicap"),
    figures(t, t.total, "total", results, "total"),
    wonOn === "points" &&
      isMatch &&
      !team.isGuest && { name: { text: t.points }, kind: "part" as const, cells: points },
  ].filter((row) => row !== false);
}

function figures(
  t: ReportWords,
  name: string,
  kind: Row["kind"],
  results: (RecapResult | null | undefined)[],
  figure: keyof Totals,
): Row {
  const cells = results.map((result): Cell => {
    if (result?.isForfeited && figure === "total") return { ...NOTHING, note: t.forfeit };
    if (!result || result.isForfeited) return NOTHING;
    return { text: t.number(result.totals[figure]), hasWon: figure === "total" && result.hasWon };
  });
  return { name: { text: name }, kind, cells };
}
