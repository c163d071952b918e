import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { coachText } from "../match/coach-words.ts";
import { nameOf, nearSeat, otherSeat, type Players } from "../match/players.ts";
import { chanceOf, type Review } from "./use-review.ts";

interface Props {
  review: Review;
  players: Players;
  move: number;
  moves: number;
  onSeek(move: number): void;
}

/**
 * Who stood better after each move: the more of the height is a player's colour, the likelier their
 * win. A slider lies over it, so it is also how to move through the match.
 */
export function Chart({ review: { steps, turns }, players, move, moves, onSeek }: Props): VNode {
  const t = words(coachText);
  const near = nearSeat(players);
  const width = Math.max(moves, 1);
  const line = steps.map((step, at) => `${at},${1 - chanceOf(step, near)}`).join(" ");
  const studied = Math.max(steps.length - 1, 0);
  const across = (at: number): string => `${(100 * at) / width}%`;

  return (
    <div class="table-chart" dir="ltr">
      <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
        <rect class="far" width={studied} height="1" />
        <polygon class="near" points={`0,1 ${line} ${studied},1`} />
        <path class="even" d={`M0 .5H${width}`} />
        <polyline points={line} />
        <path class="now" d={`M${move} 0V1`} />
      </svg>
      <span class="table-chart-name far">{nameOf(players, otherSeat(near))}</span>
      <span class="table-chart-name near">{nameOf(players, near)}</span>
      {turns.map((step) => (
        <span
          key={step.index}
          class="table-chart-turn"
          style={{
            insetInlineStart: across(steps.indexOf(step)),
            insetBlockEnd: `${100 * chanceOf(step, near)}%`,
          }}
        />
      ))}
      <input
        type="range"
        max={moves}
        value={move}
        aria-label={t.move}
        aria-valuetext={t.moveOf(move, moves)}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
