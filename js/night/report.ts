import type { Ball, Frame, Recap, RecapGroup, RecapRow } from "../../build/wasm/club.js";
import { added, isolate } from "../catalogue.ts";
import { bowlerName, sayRules, sayState, teamName } from "./names.ts";
import { type ScoreTable, scoreTables } from "./score-tables.ts";
import { type ReportWords, sayList, type Wording } from "./words.ts";

/** A night in words and figures. The screen, the print, the picture and `<bowling-sheet>` each draw all of this. */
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
  /** How many frames it has room for. */
  length: number;
  balls: Ball[];
  team: number | null;
  credits: string[];
}

export function reportOf(recap: Recap, wording: Wording): Report {
  const { t, locale } = wording;
  const { date, label, rules, week, firstExtra } = recap;
  const day = (options: Intl.DateTimeFormatOptions) => new Date(`${date}T12:00`).toLocaleDateString(locale, options);
  const games = recap.games.map((game, place) => ({
    title: t.game(game + 1),
    cards: recap.groups.flatMap((group) => group.rows.flatMap((row) => cardOf(t, recap, group, row, place) ?? [])),
  }));
  return {
    title: label || t.night,
    // Browsers write a full Persian date back to front, so the weekday stands apart.
    facts: [
      ...(week === null ? [] : [t.week(week)]),
      ...(date ? [day({ weekday: "long" }), day({ dateStyle: "long" })] : []),
      ...sayRules(t, rules),
      ...(firstExtra === null ? [] : [t.extraFrom(firstExtra + 1)]),
    ],
    result: sayResult(wording, recap),
    tables: scoreTables(recap, wording),
    games: games.filter(({ cards }) => cards.length > 0),
    fileName: `bowling-${date ?? "night"}`,
  };
}

/** One card alone, under the night's heading. `team` counts for a team's own card. */
export function reportOfCard(
  recap: Recap,
  wording: Wording,
  game: number,
  bowler: number | null,
  team: number | null,
): Report {
  const [{ t }, report] = [wording, reportOf(recap, wording)];
  const cards = recap.groups
    .filter((group) => (group.team?.team ?? null) === team)
    .flatMap((group) => group.rows.filter((row) => row.bowler === bowler).map((row) => ({ group, row })))
    .flatMap(({ group, row }) => cardOf(t, recap, group, row, recap.games.indexOf(game)) ?? []);
  const games = [{ title: t.game(game + 1), cards }];
  return { ...report, result: "", tables: [], games, fileName: `${report.fileName}-${game + 1}` };
}

function cardOf(
  t: ReportWords,
  { names, frames }: Recap,
  { team }: RecapGroup,
  row: RecapRow,
  place: number,
): ReportCard | null {
  const game = row.games[place];
  if (!game?.frames) return null;
  const { scratch, handicap, total } = game.result.totals;
  const [name = "", ...notes] = [
    row.bowler !== null && bowlerName(t, names, row.bowler),
    team && teamName(t, team),
    sayState(t, game),
  ].filter((text) => typeof text === "string");
  const score = (handicap ? `${t.number(scratch)} ${added(handicap, t.number)} = ` : "") + t.number(total);
  const credits = game.credits.map((bowler) => bowlerName(t, names, bowler));
  return {
    name,
    notes,
    score,
    frames: game.frames,
    length: frames,
    balls: game.balls,
    team: team?.team ?? null,
    credits,
  };
}

function sayResult({ t, locale }: Wording, recap: Recap): string {
  const { games, groups, names, wonOn, isMatch, isDecided, waiting } = recap;
  if (waiting !== null) {
    const late = waiting.bowlers.map((bowler) => isolate(bowlerName(t, names, bowler)));
    return [t.incomplete(waiting.game + 1), ...(late.length > 0 ? [t.waitsFor(sayList(late, locale))] : [])].join(" ");
  }
  if (!isDecided) return games.length > 0 ? t.unfinished : t.nothingBowled;
  const teams = groups.flatMap(({ team }) =>
    team && !team.isGuest ? [{ ...team.overall, name: teamName(t, team) }] : [],
  );
  const bowlers = groups.flatMap(({ rows }) =>
    rows.map((row) => ({ ...row.series, name: bowlerName(t, names, row.bowler ?? 0) })),
  );
  const sides = (isMatch ? teams : bowlers).map(({ name, hasWon, totals, points }) => ({
    name: isolate(name),
    hasWon,
    score: t.number(isMatch && wonOn !== "pins" ? points : totals.total),
  }));
  const winners = sides.filter(({ hasWon }) => hasWon);
  if (winners[0] === undefined) return "";
  const { name, score } = winners[0];
  if (winners.length > 1)
    return t.tied(
      sayList(
        winners.map((winner) => winner.name),
        locale,
      ),
      score,
    );
  const [rival, ...others] = sides.filter(({ hasWon }) => !hasWon);
  if (!isMatch || !rival || others.length > 0) return t.wonWith(name, score);
  return t.won(name, `${t.against([score, rival.score])} ${t.inUnits[wonOn]}`);
}
