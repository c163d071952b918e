import { isolate } from "../../../../js/catalogue.ts";
import { formatList, words } from "../../common/language/language.ts";
import type { NightView } from "../card/rules.ts";
import { type Rules, type Scorecard, viewGame } from "../card/rules.ts";
import { laneText } from "./words.ts";

export function bowlerName({ lineUp }: Pick<NightView, "lineUp">, bowler: number): string {
  const t = words(laneText);
  return lineUp.bowlers[bowler]?.name || (lineUp.bowlers.length === 1 ? t.loneBowler : t.unnamed(bowler + 1));
}

export function teamName({ lineUp }: NightView, team: number): string {
  return lineUp.teams[team] || words(laneText).unnamedTeam(team + 1);
}

export function hasHandicaps({ bowlers }: NightView): boolean {
  return bowlers.some(({ series }) => series.total !== series.scratch);
}

/** The rules in words, unless they are the usual ones. */
export function sayRules({ scoring, noTap }: Rules): string[] {
  const t = words(laneText);
  return [...(scoring === "current-frame" ? [t.currentFrame] : []), ...(noTap ? [t.noTap(noTap)] : [])];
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

export function sayTurn(view: NightView): string {
  const balls = view.turn === null ? undefined : view.bowlers[view.turn]?.card?.balls;
  const next = balls && viewGame(balls, view.lineUp.rules).card.next;
  if (view.turn === null || !next) return sayResult(view);
  return words(laneText).nextUp(isolate(bowlerName(view, view.turn)), next.frame, next.ball);
}

/** How a game that is over came out. */
export function sayResult(view: NightView): string {
  const t = words(laneText);
  const teams = view.teams.flatMap((team, index) => (team.leads ? [{ name: teamName(view, index), ...team }] : []));
  const bowlers = view.leaders.map((index) => ({ name: bowlerName(view, index), ...view.bowlers[index] }));
  const winners = view.teams.length > 1 ? teams : bowlers;
  const best = winners[0]?.games?.[view.game];
  if (!best) return t.nobodyBowls;
  if (view.bowlers.length === 1) return t.finalScore(best.scratch, best.total);
  const names = formatList(winners.map(({ name }) => isolate(name)));
  return winners.length > 1 ? t.tie(names, best.total) : t.wins(names, best.total);
}
