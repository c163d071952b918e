import { isolate } from "../../../../js/catalogue.ts";
import { digits, formatDate, formatList, words } from "../../common/language/language.ts";
import { sayPoints } from "../card/match-words.ts";
import { bowlerName, gameName, sayRules, sayState, teamName } from "../card/night-words.ts";
import type { Frame, Recap, RecapGroup, RecapRow } from "../history/rules.ts";
import { type ScoreTable, scoreTables } from "./score-tables.ts";
import { recapText } from "./words.ts";

/** A night in words and figures. The screen, the print and the picture each draw all of this. */
export interface Report {
  title: string;
  facts: string[];
  result: string;
  tables: ScoreTable[];
  games: { title: string; cards: ReportCard[] }[];
  fileName: string;
}

export interface ReportCard {
  name: string;
  notes: string[];
  score: string;
  frames: Frame[];
  credits: string[];
}

export function reportOf(recap: Recap): Report {
  const { date, label, rules } = recap;
  const games = recap.games.map((game, place) => ({
    title: gameName(game),
    cards: recap.groups.flatMap((group) => group.rows.flatMap((row) => cardOf(recap, group, row, place) ?? [])),
  }));
  return {
    title: label || words(recapText).night,
    // Browsers write a full Persian date back to front, so the weekday stands apart.
    facts: [
      ...(date ? [formatDate(date, { weekday: "long" }), formatDate(date, { dateStyle: "long" })] : []),
      ...sayRules(rules),
    ],
    result: sayResult(recap),
    tables: scoreTables(recap),
    games: games.filter(({ cards }) => cards.length > 0),
    fileName: `bowling-${date ?? "night"}`,
  };
}

/** One card alone, under the night's heading. `team` counts for a team's own card. */
export function reportOfCard(recap: Recap, game: number, bowler: number | null, team: number | null): Report {
  const report = reportOf(recap);
  const cards = recap.groups
    .filter((group) => (group.team?.team ?? null) === team)
    .flatMap((group) => group.rows.filter((row) => row.bowler === bowler).map((row) => ({ group, row })))
    .flatMap(({ group, row }) => cardOf(recap, group, row, recap.games.indexOf(game)) ?? []);
  const games = [{ title: gameName(game), cards }];
  return { ...report, result: "", tables: [], games, fileName: `${report.fileName}-${game + 1}` };
}

function cardOf({ names }: Recap, { team }: RecapGroup, row: RecapRow, place: number): ReportCard | null {
  const game = row.games[place];
  if (!game?.frames) return null;
  const { scratch, handicap, total } = game.result.totals;
  const [name = "", ...notes] = [
    row.bowler !== null && bowlerName(names, row.bowler),
    team && teamName(team),
    sayState(game),
  ].filter((text) => typeof text === "string");
  const score = digits(handicap > 0 ? `${scratch} + ${handicap} = ${total}` : total);
  return { name, notes, score, frames: game.frames, credits: game.credits.map((bowler) => bowlerName(names, bowler)) };
}

function sayResult({ games, groups, names, wonOn, isDecided }: Recap): string {
  const t = words(recapText);
  const isOpen = (row: RecapRow, place: number): boolean => /bowling|awaited/.test(row.games[place]?.state ?? "");
  const open = games.find((_, place) => groups.some(({ rows }) => rows.some((row) => isOpen(row, place))));
  if (open !== undefined && groups.flatMap(({ rows }) => rows).length > 1) return t.incomplete(open + 1);
  if (!isDecided) return games.length > 0 ? t.unfinished : t.nothingBowled;
  const teams = groups.flatMap(({ team }) => (team ? [{ ...team.overall, name: teamName(team) }] : []));
  const isTeamPlay = teams.some(({ hasWon }) => hasWon);
  const bowlers = groups.flatMap(({ rows }) =>
    rows.map((row) => ({ ...row.series, name: bowlerName(names, row.bowler ?? 0) })),
  );
  const sides = (isTeamPlay ? teams : bowlers).map(({ name, hasWon, totals, points }) => ({
    name: isolate(name),
    hasWon,
    score: isTeamPlay && wonOn !== "pins" ? sayPoints(points) : digits(totals.total),
  }));
  const winners = sides.filter(({ hasWon }) => hasWon);
  if (winners[0] === undefined) return "";
  const { name, score } = winners[0];
  if (winners.length > 1) return t.tied(formatList(winners.map((it) => it.name)), score);
  const [rival, ...others] = sides.filter(({ hasWon }) => !hasWon);
  if (!isTeamPlay || !rival || others.length > 0) return t.wonWith(name, score);
  return t.won(name, `${t.against([score, rival.score])} ${t.inUnits[wonOn]}`);
}
