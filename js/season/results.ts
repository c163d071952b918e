// What a season has come to, and what a team has next.

import type { Award, MatchOutcome, Title } from "../../build/wasm/league.js";
import { isolate } from "../catalogue.ts";
import { create } from "../element/dom.ts";
import { aside, bowlerLink, type Drawing, day, name, table, teamList, tiles } from "./parts.ts";
import { halfName, lanesOf, teamName } from "./wording.ts";

/** The championship and each half that is over. `half` counts from 1. */
export function titlesOf(drawing: Drawing): { label: string; half: number | null; title: Title }[] {
  const { champion, halves } = drawing.sheet.standings;
  return [
    ...(champion ? [{ label: drawing.t.champions, half: null, title: champion }] : []),
    ...halves.flatMap(({ title }, at) => (title ? { label: halfName(drawing, at), half: at + 1, title } : [])),
  ];
}

export function titleText(drawing: Drawing, { contenders, winner }: Title): string {
  if (winner === null) return drawing.t.rollOff(teamList(drawing, contenders));
  const team = isolate(teamName(drawing, winner));
  return contenders.length > 1 ? drawing.t.byRollOff(team) : team;
}

export function winners(drawing: Drawing): Node[] {
  const lines = titlesOf(drawing).map(({ label, title }) =>
    create("p", {}, `${label}: `, create("b", {}, titleText(drawing, title))),
  );
  return lines.length > 0 ? [create("section", { part: "winners" }, ...lines)] : [];
}

export function awards(drawing: Drawing): Node[] {
  const { sheet, t } = drawing;
  const holders = ({ bowlers }: Award): Node =>
    create("div", {}, ...bowlers.map((bowler) => create("div", {}, bowlerLink(drawing, bowler))));
  const ofDivision = (division: string): Node =>
    table(
      drawing,
      division && name(division),
      sheet.awards.filter((award) => award.division === division),
      [
        [t.columns.award, ({ kind }) => t.awardKinds[kind], "name"],
        [t.columns.bowler, holders, "text"],
        [t.columns.pins, ({ figure }) => figure, "strong"],
      ],
    );
  const divisions = [...new Set(sheet.awards.map(({ division }) => division))];
  return [...tiles("wide", divisions.map(ofDivision)), aside(t.awardGames(t.number(sheet.awardGames)))];
}

/** The first match that a team has yet to bowl, and its week from 1. */
export function nextMatchOf({ sheet }: Drawing, team: number | null): { week: number; outcome: MatchOutcome } | null {
  for (const week of sheet.order.slice(Math.max(0, sheet.order.indexOf(sheet.week)))) {
    const outcome = sheet.weeks[week - 1]?.matches.find(({ sides }) => sides.some((side) => side.team === team));
    const isAwaited = outcome?.sides.length === 2 && outcome.sides.every(({ games }) => !games[0]?.isComplete);
    if (outcome && (week !== sheet.week || (isAwaited && !outcome.isDecided))) return { week, outcome };
  }
  return null;
}

export function nextMatch(drawing: Drawing, team: number | null): Node[] {
  const [{ sheet, t }, next] = [drawing, nextMatchOf(drawing, team)];
  if (next === null) return [];
  const when = [t.week(t.number(next.week)), day(drawing, sheet.weeks[next.week - 1]?.date)]
    .filter(Boolean)
    .join(" – ");
  const [lanes, other] = [lanesOf(drawing, next.outcome), next.outcome.sides.find((side) => side.team !== team)];
  const text = other ? t.nextMatch(when, lanes, isolate(teamName(drawing, other.team))) : t.nextBye(when, lanes);
  return [create("p", { part: "next-match" }, text)];
}
