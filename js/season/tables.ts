// The tables that more than one page has.

import type {
  BowlerStanding,
  Contest,
  LineResult,
  MatchOutcome,
  SideResult,
  TeamStanding,
} from "../../build/wasm/league.js";
import { isolate } from "../catalogue.ts";
import { create } from "../element/dom.ts";
import {
  aside,
  bowlerLink,
  type Column,
  type Content,
  type Drawing,
  explanation,
  table,
  teamLink,
  teamList,
} from "./parts.ts";
import { explainHandicaps, explainPoints, hasHandicaps, lanesOf, scoreText, tieBreakPins } from "./wording.ts";

export function placeOf(t: Drawing["t"], teams: TeamStanding[], row: TeamStanding): string {
  return row.isTiedForFirst ? `${t.number(1)}=` : t.number(teams.indexOf(row) + 1);
}

export function standingsTable(drawing: Drawing, caption: string, teams: TeamStanding[], only?: number): HTMLElement[] {
  const { t } = drawing;
  const [c, tied] = [t.columns, teams.filter((row) => row.isTiedForFirst).map((row) => row.team)];
  const withdrawn = (link: Node): Node => create("span", {}, link, ` (${t.withdrawn})`);
  const goesByScratch = tieBreakPins(drawing.sheet) === "pins";
  const minor = only === undefined ? "minor" : undefined;
  const drawn = table(drawing, caption, only === undefined ? teams : teams.filter(({ team }) => team === only), [
    [c.place, (row) => placeOf(t, teams, row), "text"],
    only === undefined && [
      c.team,
      (row) => (row.withdrawn ? withdrawn(teamLink(drawing, row.team)) : teamLink(drawing, row.team)),
      "name",
    ],
    [c.won, (row) => row.won, "strong"],
    [c.lost, (row) => row.lost],
    teams.some((row) => row.unearned > 0) && [c.unearned, (row) => row.unearned, minor],
    [c.average, (row) => row.average, minor],
    [c.pins, (row) => row.pins, goesByScratch ? undefined : minor],
    hasHandicaps(drawing.sheet) && [c.withHandicap, (row) => row.pinsWithHandicap, goesByScratch ? minor : undefined],
  ]);
  const showsTie = tied.length > 0 && (only === undefined || tied.includes(only));
  return showsTie ? [drawn, aside(t.tiedForFirst(teamList(drawing, tied)))] : [drawn];
}

export function gameColumns<Row>({ sheet, t }: Drawing, cell: (row: Row, game: number) => Content): Column<Row>[] {
  return Array.from({ length: sheet.rules.games }, (_, game) => [t.number(game + 1), (row) => cell(row, game)]);
}

export function gameOf(drawing: Drawing, line: LineResult | undefined, game: number): string {
  return line?.games[game] ? scoreText(drawing, line.games[game]) : "";
}

/** The average is always pins over games. The one that a handicap comes from is shown where it differs. */
export function averageColumns({ sheet, t }: Drawing, rows: BowlerStanding[]): Column<BowlerStanding>[] {
  const used = (row: BowlerStanding): number | null => row.leagueAverage?.value ?? null;
  return [
    [t.columns.average, (row) => row.average, "strong"],
    rows.some((row) => used(row) !== row.average) && [t.columns.leagueAverage, used],
    sheet.rules.handicap !== null && [t.columns.handicap, (row) => row.handicap],
  ];
}

/** A team's bowlers or, with none, the substitutes, beside their scores of the sheet's week. */
export function roster(drawing: Drawing, caption: Node | string, team: number | null): HTMLElement[] {
  const { sheet, t } = drawing;
  const { bowlers } = sheet.standings;
  const [c, rows] = [t.columns, bowlers.filter((row) => row.team === team)];
  if (rows.length === 0) return [];
  const lines = sheet.weeks[sheet.week - 1]?.matches.flatMap(({ sides }) => sides.flatMap((side) => side.lines));
  const lastWeek = (row: BowlerStanding): string => {
    const line = lines?.find(({ bowler }) => bowlers[bowler ?? -1] === row);
    return line?.games.map((game) => scoreText(drawing, game)).join("\u2002") ?? "";
  };
  const drawn = table(drawing, caption, rows, [
    [c.bowler, (row) => bowlerLink(drawing, bowlers.indexOf(row)), "name"],
    ...averageColumns(drawing, rows),
    [c.pins, (row) => row.pins, "minor"],
    [c.games, (row) => row.games, "minor"],
    lines !== undefined && [t.week(t.number(sheet.week)), lastWeek],
  ]);
  return [create("div", { part: "roster" }, drawn)];
}

/** Each team's games, and why they gave the points that they did. */
export function matchResult(drawing: Drawing, outcome: MatchOutcome): HTMLElement {
  const { sheet, t } = drawing;
  const total = (contest: Contest | undefined): Content => {
    if (!contest?.isComplete) return "";
    if (contest.forfeit !== null) return t.forfeit;
    const pins = t.number(contest.target === null ? contest.total : contest.scratch);
    return contest.verdict === "won" ? create("b", { class: "won" }, pins) : pins;
  };
  const scores = table<SideResult>(drawing, matchTitle(drawing, outcome), outcome.sides, [
    [t.columns.team, (side) => teamLink(drawing, side.team), "name"],
    ...gameColumns<SideResult>(drawing, (side, game) => (side.forfeit ? "" : total(side.games[game]))),
    [t.columns.series, (side) => total(side.series)],
    [t.columns.points, (side) => side.won, "strong"],
  ]);
  const why = [...explainPoints(drawing, outcome), ...(sheet.rules.handicap ? explainHandicaps(drawing, outcome) : [])];
  const note = outcome.note === null ? [] : [aside(t.byHand(isolate(outcome.note)))];
  return create("div", { part: "match" }, scores, ...note, explanation(t.whyPoints, why));
}

function matchTitle(drawing: Drawing, outcome: MatchOutcome): string {
  const lanes = drawing.t.lanes(lanesOf(drawing, outcome));
  return outcome.sides.length === 1 ? `${lanes} – ${drawing.t.bye}` : lanes;
}
