import { isolate } from "../../../../js/catalogue.ts";
import { formatList, words } from "../../common/language/language.ts";
import { bowlerName, teamName } from "../card/night-words.ts";
import type { NightView, Scorecard, Waiting } from "../card/rules.ts";
import { laneText } from "./words.ts";

/** A line's bowler, or the team whose own line it is. */
export function lineName({ lines, names, teams }: NightView, line: number): string {
  const { bowler = null, team = 0 } = lines[line] ?? {};
  return bowler === null
    ? teamName(teams.find((side) => side.team === team) ?? { team: team ?? 0 })
    : bowlerName(names, bowler);
}

/** Who bowls a frame of a line, from 1. On a Baker card, they take turns. */
export function frameBowler(view: NightView, line: number, frame: number): string {
  const credited = view.lines[line]?.credits[frame - 1];
  return credited === undefined ? lineName(view, line) : bowlerName(view.names, credited);
}

/** Of those who are up, the one on the lane of `side`, a team. */
export function lineUpNext({ lines }: NightView, side: unknown): number | null {
  const onLane = lines.findIndex(({ isUp, team }) => isUp && team === side);
  const line = onLane < 0 ? lines.findIndex(({ isUp }) => isUp) : onLane;
  return line < 0 ? null : line;
}

/** A card's last ball, and the total that it brings. */
export function sayBall(name: string, { frames, total }: Scorecard): string {
  const t = words(laneText);
  const ball = frames.at(-1)?.balls.at(-1);
  return ball ? t.bowled(isolate(name), sayMark(ball.mark, ball.split), total) : "";
}

export function sayMark(mark: string, split = false): string {
  const t = words(laneText);
  const named: Record<string, string> = { X: t.strike, "/": t.spare, "-": t.miss, F: t.foul };
  return named[mark] ?? (split ? t.pinsAndSplit(Number(mark)) : t.pins(Number(mark)));
}

export function sayTurn(view: NightView, line: number | null): string {
  const next = view.lines[line ?? -1]?.card?.scorecard.next;
  if (line === null || !next) return sayResult(view);
  return words(laneText).nextUp(isolate(frameBowler(view, line, next.frame)), next.frame, next.ball);
}

/** Why an earlier game has no result. */
export function sayWaiting({ names }: NightView, { game, bowlers }: Waiting): string {
  const t = words(laneText);
  const late = formatList(bowlers.map((bowler) => isolate(bowlerName(names, bowler))));
  return bowlers.length > 0 ? t.waitsFor(game + 1, late) : t.waitsForTotal(game + 1);
}

/** How a game with no ball left came out. */
export function sayResult(view: NightView): string {
  const t = words(laneText);
  const teams = view.teams.filter((team) => team.hasWon).map((team) => ({ ...team, name: teamName(team) }));
  const lines = view.lines.map((line, place) => ({ ...line, name: lineName(view, place) }));
  const winners = teams.length > 0 ? teams : lines.filter((line) => line.hasWon);
  const alone = lines.find(({ state }) => state === "done" || state === "total");
  if (lines.some(({ state }) => state === "awaited")) return t.totalsAwaited;
  const missed = view.teams.find(({ target, hasWon }) => target !== null && !hasWon);
  if (winners[0] === undefined && !view.isTeamPlay) {
    if (alone === undefined) return t.nobodyBowls;
    return (
      (alone.card?.moment === "perfectGame" ? `${t.perfectGame} ` : "") +
      t.finalScore(alone.totals.scratch, alone.totals.total)
    );
  }
  const names = formatList(winners.map(({ name }) => isolate(name)));
  const unwon = missed ? t.notEarned(isolate(teamName(missed)), missed.target ?? 0) : t.nobodyWins;
  const result = winners[0] ? (winners.length > 1 ? t.tie : t.wins)(names, winners[0].totals.total) : unwon;
  const [champion, rival] = view.teams.filter((team) => team.hasWonMatch && view.isBetweenGames);
  return champion && !rival && view.games.length > 1 ? t.andMatch(result, isolate(teamName(champion))) : result;
}
