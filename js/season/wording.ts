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

export function lanesOf({ t }: Wording, { lane }: MatchOutcome): string {
  return leftToRight(`${t.number(lane)}–${t.number(lane + 1)}`);
}

export function scoreText({ t }: Wording, { kind, pins }: Counted): string {
  if (kind === "out" || kind === "awaited") return kind === "out" ? "–" : "";
  const marks = { bowled: "", absent: t.absentMark, vacancy: t.vacancyMark, shared: t.sharedMark, left: t.leftMark };
  return marks[kind] + t.number(pins);
}

/** Where a league average comes from, and the handicap that it gives. */
export function explainAverage({ sheet: { rules }, t }: Wording, average: LeagueAverage | null): string {
  if (average === null) return t.noAverage;
  const n = t.number;
  const { basis, value, pins, games, handicap } = average;
  const sentences = [basis === "rolling" && t.rolling, basis === "this-week" && t.thisWeek];
  if (basis === "vacancy") sentences.push(t.vacant(n(value)));
  else if (basis === "entering") sentences.push(t.entering(n(value), n(games), n(Math.max(1, rules.enteringGames))));
  else sentences.push(t.bowled(n(value), n(pins), n(games)));
  if (rules.handicap) {
    const { percent, base } = rules.handicap;
    sentences.push(value < base ? t.handicap(n(percent), n(base), n(value), n(handicap)) : t.aboveBase(n(base)));
  }
  return sentences.filter(Boolean).join(" ");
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
    else if (sheet.rules.handicap) how = t.against(team(side), n(scratch), n(handicap), n(total), other);
    return [`${title}: ${how}${t.gave(t.verdicts[own.verdict], n(own.points))}`];
  };
  const ofLine = ({ bowler, games, average, points }: LineResult): string[] => {
    const [name, absent] = [isolate(bowlerName(wording, bowler)), games.find(({ kind }) => kind === "absent")];
    return [
      ...(absent && average ? [t.absent(name, n(absent.pins), n(average.value), n(sheet.rules.absentLess))] : []),
      ...games.flatMap(({ kind }, game) => (kind === "shared" || kind === "left" ? t.teamOnly(name, n(game + 1)) : [])),
      ...(points > 0 ? [t.duel(name, n(points))] : []),
    ];
  };
  return [
    ...(note === null ? [] : [t.byHand(isolate(note))]),
    ...sides.flatMap((side) => explainLineUp(wording, side)),
    ...(sides[0]?.games.flatMap((_, game) => contest(t.game(n(game + 1)), (side) => side.games[game])) ?? []),
    ...contest(t.columns.series, (side) => side.series),
    ...sides.flatMap(({ lines }) => lines.flatMap(ofLine)),
  ];
}

/** A sentence for each line of a match. */
export function explainHandicaps(wording: Wording, { sides }: MatchOutcome): string[] {
  const ofLine = ({ bowler, average }: LineResult): string =>
    `${isolate(bowlerName(wording, bowler))}: ${explainAverage(wording, average)}`;
  return sides.flatMap(({ lines }) => lines.map(ofLine));
}
