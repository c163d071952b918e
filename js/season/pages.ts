// The weekly sheet, and the page of each team and bowler. The app, the saved page and the element all draw these.

import type { Contest, Highs, MatchOutcome, TeamStanding } from "../../build/wasm/league.js";
import { isolate } from "../catalogue.ts";
import { create } from "../element/dom.ts";
import {
  aside,
  bowlerLink,
  type Drawing,
  day,
  explanation,
  heading,
  name,
  type SeasonPage,
  section,
  table,
  teamLink,
  teamList,
  tiles,
} from "./parts.ts";
import { awards, nextMatch, winners } from "./results.ts";
import { averageColumns, gameColumns, gameOf, matchResult, roster, standingsTable } from "./tables.ts";
import { bowlerName, explainAverage, explainLine, explainPoints, halfName, lanesOf, teamName } from "./wording.ts";

export type { Drawing, SeasonPage };

/** A page that the season does not have is the weekly sheet. `season.css` styles what is returned. */
export function drawSeason(drawing: Drawing, { team = -1, bowler = -1 }: SeasonPage = {}): HTMLElement {
  const { teams, bowlers } = drawing.sheet.standings;
  const own = teams[team] ? teamPage(drawing, team) : bowlers[bowler] && bowlerPage(drawing, bowler);
  const back = create("p", { class: "back" }, drawing.link({}, drawing.t.back));
  return create("div", { class: "season-sheet" }, ...(own ? [...own, back] : weeklySheet(drawing)));
}

export function when({ sheet, t }: Drawing): string {
  return sheet.week === 0 ? t.notBegun : t.afterWeek(t.number(sheet.week), t.number(sheet.weeks.length));
}

function weeklySheet(drawing: Drawing): Node[] {
  const { sheet, t } = drawing;
  const last = sheet.weeks[sheet.week - 1];
  const results = last?.hasBegun ? last.matches.map((outcome) => matchResult(drawing, outcome)) : [];
  const awaited = sheet.awaited.map(({ week, teams }) => aside(t.awaited(t.number(week), teamList(drawing, teams))));
  const rosters = sheet.standings.teams.flatMap(({ team }) => roster(drawing, teamLink(drawing, team), team));
  const [current = [], ...others] = tablesOf(drawing).map((one) => standingsTable(drawing, ...one));
  const isOver = sheet.standings.champion !== null;
  return [
    heading(sheet.name ? name(sheet.name) : t.league, when(drawing), day(drawing, last?.date)),
    ...(isOver ? winners(drawing) : []),
    ...section("standings", t.standings, ...awaited, ...current),
    ...section("results", t.results(t.number(sheet.week)), ...tiles("wide", results)),
    ...nextWeek(drawing),
    ...(isOver ? section("awards", t.awards, ...awards(drawing)) : winners(drawing)),
    ...section("standings", t.otherStandings, ...others.flat()),
    ...section("highs", t.teamHighs, ...highs(drawing, sheet.teamHighs, "team")),
    ...section("highs", t.bowlerHighs, ...highs(drawing, sheet.bowlerHighs, "bowler")),
    ...section("rosters", t.rosters, ...tiles("wide", [...rosters, ...roster(drawing, t.substitutes, null)])),
    ...(results.length > 0 ? [aside(t.key)] : []),
  ];
}

/** The tables of the halves that have begun, latest first, and then of the whole season, each with its name. */
export function tablesOf(drawing: Drawing): [caption: string, teams: TeamStanding[]][] {
  const { sheet, t } = drawing;
  const furthest = Math.max(1, ...sheet.order.slice(0, sheet.order.indexOf(sheet.week) + 1));
  const halves = sheet.standings.halves
    .filter(({ firstWeek }) => firstWeek <= furthest)
    .map(({ teams }, half): [string, TeamStanding[]] => [halfName(drawing, half), teams]);
  if (halves.length === 1) return halves;
  return [...halves.toReversed(), [halves.length > 0 ? t.wholeSeason : "", sheet.standings.teams]];
}

function nextWeek(drawing: Drawing): Node[] {
  const { sheet, t } = drawing;
  const number = sheet.nextWeek ?? 0;
  const next = sheet.weeks[number - 1];
  if (!next?.matches.length) return [];
  const team = ({ sides }: MatchOutcome, at: number): Node | string =>
    sides[at] ? teamLink(drawing, sides[at].team) : t.bye;
  const caption = [day(drawing, next.date), next.positionRound && t.positionRound].filter(Boolean).join(" – ");
  const lanes = table(drawing, caption, next.matches, [
    [t.columns.lanes, (fixture) => lanesOf(drawing, fixture), "name"],
    [t.columns.team, (fixture) => team(fixture, 0), "text"],
    [t.columns.opponent, (fixture) => team(fixture, 1), "text"],
  ]);
  return section("next", t.nextWeek(t.number(number)), lanes);
}

function highs(drawing: Drawing, all: Highs, of: "team" | "bowler"): Node[] {
  const { sheet, t } = drawing;
  const kinds = ["game", "series", "handicapGame", "handicapSeries"] as const;
  const lists = kinds.slice(0, sheet.rules.handicap ? 4 : 2).filter((kind) => all[kind].length > 0);
  const list = (kind: keyof Highs): Node =>
    table(drawing, t.highs[kind], all[kind], [
      [t.columns[of], ({ holder }) => (of === "team" ? teamLink : bowlerLink)(drawing, holder), "name"],
      [t.columns.week, ({ week }) => week],
      [t.columns.pins, ({ pins }) => pins, "strong"],
    ]);
  return tiles("narrow", lists.map(list));
}

/** Every side of every week, in the order bowled, with where it stands. */
function sidesOf({ sheet }: Drawing) {
  return sheet.order.flatMap((number) => {
    const week = sheet.weeks[number - 1];
    return week?.matches.flatMap((outcome) => outcome.sides.map((side) => ({ week, number, outcome, side }))) ?? [];
  });
}

function teamPage(drawing: Drawing, team: number): Node[] {
  const { sheet, t } = drawing;
  const [c, rows] = [t.columns, sidesOf(drawing).filter(({ side }) => side.team === team)];
  type Row = (typeof rows)[number];
  const opponent = ({ outcome }: Row): Node | string => {
    const other = outcome.sides.find((side) => side.team !== team);
    return other ? teamLink(drawing, other.team) : t.bye;
  };
  const isBowled = ({ outcome, side }: Row): boolean => outcome.isDecided || side.games.some((game) => game.verdict);
  const total = (contest: Contest | undefined): number | string =>
    contest?.forfeit ? t.forfeit : contest?.isComplete ? contest.total : "";
  const weeks = table(drawing, "", rows, [
    [c.week, (row) => row.number, "name"],
    [c.date, (row) => day(drawing, row.week.date), "text"],
    [c.opponent, opponent, "text"],
    // On a phone, what follows the points has to be scrolled to.
    [c.won, (row) => (isBowled(row) ? row.side.won : ""), "strong"],
    [c.lost, (row) => (isBowled(row) ? row.side.lost : "")],
    [c.lanes, (row) => lanesOf(drawing, row.outcome), "text"],
    ...gameColumns<Row>(drawing, ({ side }, game) => (side.forfeit ? "" : total(side.games[game]))),
    [c.series, ({ side }) => total(side.series)],
  ]);
  const why = rows
    .filter(isBowled)
    .map((row) => `${t.week(t.number(row.number))} – ${explainPoints(drawing, row.outcome).join(" ")}`);
  const handicaps = sheet.standings.bowlers
    .filter((bowler) => bowler.team === team)
    .map((bowler) => `${isolate(bowler.name)}: ${explainAverage(drawing, bowler.leagueAverage)}`);
  return [
    heading(name(teamName(drawing, team)), sheet.name && name(sheet.name), when(drawing)),
    ...nextMatch(drawing, team),
    ...tablesOf(drawing).flatMap((one) => standingsTable(drawing, ...one, team)),
    ...roster(drawing, "", team),
    ...(sheet.rules.handicap && handicaps.length > 0 ? [explanation(t.whyHandicaps, handicaps)] : []),
    ...section("weeks", t.weekByWeek, weeks, ...(why.length > 0 ? [explanation(t.whyPoints, why)] : [])),
  ];
}

function bowlerPage(drawing: Drawing, bowler: number): Node[] {
  const { sheet, t } = drawing;
  const [c, own, hasHandicap] = [
    t.columns,
    sheet.standings.bowlers.slice(bowler, bowler + 1),
    sheet.rules.handicap !== null,
  ];
  const rows = sidesOf(drawing).flatMap((row) =>
    row.side.lines.filter((line) => line.bowler === bowler).map((line) => ({ ...row, line })),
  );
  type Row = (typeof rows)[number];
  const figures = table(drawing, "", own, [
    ...averageColumns(drawing, own),
    [c.pins, (standing) => standing.pins],
    [c.games, (standing) => standing.games],
    [c.highGame, (standing) => standing.highGame],
    [c.highSeries, (standing) => standing.highSeries],
  ]);
  const weeks = table(drawing, "", rows, [
    [c.week, (row) => row.number, "name"],
    rows.some(({ side }) => side.team !== own[0]?.team) && [c.team, ({ side }) => teamLink(drawing, side.team), "text"],
    [c.leagueAverage, ({ line }) => line.average?.value],
    hasHandicap && [c.handicap, ({ line }) => line.average && line.handicap],
    ...gameColumns<Row>(drawing, ({ line }, game) => gameOf(drawing, line, game)),
    [c.series, ({ line }) => line.series, "strong"],
    rows.some(({ line }) => line.points > 0) && [c.points, ({ line }) => line.points],
  ]);
  const why = rows.map(({ number, line }) => `${t.week(t.number(number))}: ${explainLine(drawing, line)}`);
  const team = own[0]?.team ?? null;
  return [
    heading(name(bowlerName(drawing, bowler)), team === null ? t.substitutes : teamLink(drawing, team), when(drawing)),
    ...nextMatch(drawing, team),
    figures,
    create("p", {}, explainAverage(drawing, own[0]?.leagueAverage ?? null)),
    ...section("weeks", t.weekByWeek, ...(rows.length > 0 ? [weeks, explanation(t.whyHandicaps, why)] : [])),
  ];
}
