// A sheet's names and figures as text, and the sentences that explain them.

import type {
  Contest,
  Counted,
  LeagueAverage,
  LineResult,
  MatchOutcome,
  SideResult,
  WeeklySheet,
} from "../../build/wasm/league.js";
import { isolate, leftToRight } from "../catalogue.ts";
import type { SeasonWords } from "./words.ts";

export interface Wording {
  sheet: WeeklySheet;
  t: SeasonWords;
}

export function teamName({ sheet }: Wording, team: number): string {
  return sheet.standings.teams.find((standing) => standing.team === team)?.name ?? "";
}

export function bowlerName({ sheet, t }: Wording, bowler: number | null): string {
  return sheet.standings.bowlers[bowler ?? -1]?.name ?? t.vacancy;
}

export function lanesOf({ t }: Pick<Wording, "t">, { lane }: Pick<MatchOutcome, "lane">): string {
  return leftToRight(`${t.number(lane)}–${t.number(lane + 1)}`);
}

/** `half` counts from 0. */
export function halfName({ sheet, t }: Wording, half: number): string {
  const { halves } = sheet.standings;
  const { firstWeek = 0, lastWeek = 0 } = halves[half] ?? {};
  if (halves.length === 2) return half === 0 ? t.firstHalf : t.secondHalf;
  return firstWeek === lastWeek ? t.week(t.number(lastWeek)) : t.weeks(t.number(firstWeek), t.number(lastWeek));
}

export function scoreText({ t }: Wording, { kind, pins }: Counted): string {
  if (kind === "out" || kind === "awaited") return kind === "out" ? "–" : "";
  const marks = { bowled: "", absent: t.absentMark, vacancy: t.vacancyMark, shared: t.sharedMark, left: t.leftMark };
  return marks[kind] + t.number(pins);
}

/** Whether a team's total may differ from its pins. */
export function hasHandicaps({ rules, standings }: WeeklySheet): boolean {
  return (
    Boolean(rules.handicap ?? rules.teamHandicap) || standings.teams.some((row) => row.pins !== row.pinsWithHandicap)
  );
}

/** The pins to show where there is room for one kind: those that part level teams. */
export function tieBreakPins(sheet: WeeklySheet): "pins" | "pinsWithHandicap" {
  return hasHandicaps(sheet) && sheet.rules.tieBreak !== "scratch-pins" ? "pinsWithHandicap" : "pins";
}

/** Where a league average comes from, and the handicap that it gives. */
export function explainAverage(wording: Wording, average: LeagueAverage | null): string {
  const [{ t }, terms] = [wording, wording.sheet.rules.handicap];
  if (average === null) return t.noAverage;
  const [n, { value, handicap }, basis] = [t.number, average, explainBasis(wording, average)];
  if (terms === null) return basis;
  if (value >= terms.base && !terms.negative) return `${basis} ${t.aboveBase(n(terms.base))}`;
  if (handicap === terms.max) return `${basis} ${t.capped(n(handicap))}`;
  return `${basis} ${t.handicap(n(terms.percent), n(terms.base), n(value), n(handicap))}`;
}

/** The same for one week's line, whose handicap may have been set by hand. */
export function explainLine(wording: Wording, { average, handicap, isHandicapSet }: LineResult): string {
  if (!isHandicapSet) return explainAverage(wording, average);
  const byHand = wording.t.handicapByHand(wording.t.number(handicap));
  return average ? `${explainBasis(wording, average)} ${byHand}` : byHand;
}

function explainBasis({ sheet: { rules }, t }: Wording, { basis, value, pins, games }: LeagueAverage): string {
  const n = t.number;
  if (basis === "vacancy") return t.vacant(n(value));
  if (basis === "entering") return t.entering(n(value), n(games), n(Math.max(1, rules.enteringGames)));
  if (basis === "max-drop") return t.maxDrop(n(value), n(rules.maxDrop ?? 0), n(pins), n(games));
  const bowled = t.bowled(n(value), n(pins), n(games));
  return basis === "bowled" ? bowled : `${basis === "rolling" ? t.rolling : t.thisWeek} ${bowled}`;
}

/** A sentence for each forfeit of a team, and for each score that it has no place for. */
export function explainLineUp(wording: Wording, side: SideResult): string[] {
  const { t } = wording;
  const [team, reasons] = [isolate(teamName(wording, side.team)), side.games.map(({ forfeit }) => forfeit)];
  const surplus = side.lines.flatMap(({ bowler, games }) =>
    games.flatMap(({ isSurplus, kind }, game) => {
      const say = kind === "bowled" || kind === "awaited" ? t.surplus : t.givesWay;
      return isSurplus ? say(isolate(bowlerName(wording, bowler)), t.number(game + 1)) : [];
    }),
  );
  if (reasons.every((reason) => reason === "declared")) return [t.forfeited(team), ...surplus];
  if (reasons.every((reason) => reason === "line-up")) return [t.noLineUp(team), ...surplus];
  const forfeits = reasons.flatMap((reason, game) =>
    reason === null ? [] : (reason === "declared" ? t.forfeitedGame : t.tooFew)(team, t.number(game + 1)),
  );
  return [...forfeits, ...surplus];
}

/** A sentence for each point of a match. */
export function explainPoints(wording: Wording, { sides, note }: MatchOutcome): string[] {
  const { sheet, t } = wording;
  const n = t.number;
  const team = (side: SideResult): string => isolate(teamName(wording, side.team));

  const contest = (title: string, of: (side: SideResult) => Contest | undefined): string[] => {
    const present = sides.filter((side) => of(side)?.forfeit === null);
    const [side, rival] = present.toSorted((a, b) => (of(b)?.total ?? 0) - (of(a)?.total ?? 0));
    const [own, other] = [side && of(side), n((rival && of(rival)?.total) ?? 0)];
    if (!side) return [];
    if (!own?.verdict) return [`${title}: ${t.undecided}`];
    const { scratch, handicap, total, target } = own;
    let how = t.againstScratch(team(side), n(total), other);
    if (target !== null) how = t.againstTarget(team(side), n(scratch), n(target), n(sheet.rules.byeLess ?? 0));
    else if (hasHandicaps(sheet)) how = t.against(team(side), n(scratch), n(handicap), n(total), other);
    return [`${title}: ${how}${t.gave(t.verdicts[own.verdict], n(own.points))}`];
  };
  const { absentLess, absentPercent, teamHandicap, points: stakes } = sheet.rules;
  const sayAbsent = absentPercent === undefined ? t.absent : t.absentShare;
  const forPins = (side: SideResult): string =>
    t.pinPoints(team(side), n(side.pinPoints), n(side.series.total), n(stakes.pinsForPoint ?? 0));
  const ofLine = ({ bowler, games, average, points }: LineResult): string[] => {
    const [name, absent] = [isolate(bowlerName(wording, bowler)), games.find(({ kind }) => kind === "absent")];
    return [
      ...(absent && average ? [sayAbsent(name, n(absent.pins), n(average.value), n(absentPercent ?? absentLess))] : []),
      ...games.flatMap(({ kind }, game) => (kind === "shared" || kind === "left" ? t.teamOnly(name, n(game + 1)) : [])),
      ...(points > 0 ? [t.duel(name, n(points))] : []),
    ];
  };
  return [
    ...(note === null ? [] : [t.byHand(isolate(note))]),
    ...sides.flatMap((side) => explainLineUp(wording, side)),
    ...(sides[0]?.games.flatMap((_, game) => contest(t.game(n(game + 1)), (side) => side.games[game])) ?? []),
    ...contest(t.columns.series, (side) => side.series),
    ...sides.filter((side) => side.pinPoints > 0).map(forPins),
    ...(teamHandicap ? [t.teamHandicap(n(teamHandicap.percent))] : []),
    ...sides.flatMap(({ lines }) => lines.flatMap(ofLine)),
  ];
}

/** A sentence for each line of a match. */
export function explainHandicaps(wording: Wording, { sides }: MatchOutcome): string[] {
  const ofLine = (line: LineResult): string =>
    `${isolate(bowlerName(wording, line.bowler))}: ${explainLine(wording, line)}`;
  return sides.flatMap(({ lines }) => lines.map(ofLine));
}
