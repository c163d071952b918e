import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { Problem } from "../../common/ui/states.tsx";
import { coachText } from "../match/coach-words.ts";
import { nameOf, type Players } from "../match/players.ts";
import { type Position, positionAfter } from "../match/rules.ts";
import { describeChoiceFully } from "../match/sentences.ts";
import { tableText } from "../match/table-words.ts";
import type { Review } from "./use-review.ts";

interface Props {
  position: Position;
  players: Players;
  review: Review;
  onSeek(move: number): void;
}

export function TurningPoints({ position: { game, log }, players, review, onSeek }: Props): VNode | null {
  const t = words(coachText);
  const { steps, turns, isComplete, retry } = review;
  if (!isComplete && retry === null) return null;

  return (
    <section class="table-turns stack">
      <h2>{t.turningPoints}</h2>
      {retry && (
        <>
          <Problem>{t.reviewFailed}</Problem>
          <button type="button" class="button" onClick={retry}>
            {words(tableText).tryAgain}
          </button>
        </>
      )}
      {isComplete && turns.length === 0 && <p class="muted">{t.noTurningPoints}</p>}
      <div>
        {turns.map((step) => {
          const move = steps.indexOf(step);
          const before = positionAfter(game.record, step.index).game;
          const played = log.find(({ index }) => index === step.index);
          return (
            <button key={step.index} type="button" class="panel" onClick={() => onSeek(move)}>
              <b>{t.turningPoint(move + 1, nameOf(players, step.seat), Math.round(100 * step.loss))}</b>
              <span class="muted">
                {t.played} {played && describeChoiceFully(played, before)}
              </span>
              <span>
                {t.better} {step.betterEvent && describeChoiceFully(step.betterEvent, before)}
              </span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
