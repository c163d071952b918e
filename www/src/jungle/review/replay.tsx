import { Lightbulb, Pause, Play, StepBack, StepForward } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { announce } from "../../common/ui/announce.tsx";
import { Board } from "../board/board.tsx";
import { marksOf } from "../board/marks.ts";
import { Message } from "../board/message.tsx";
import { coachText } from "../match/coach-words.ts";
import { pauseFor } from "../match/pace.ts";
import { isYou, nameOf, nearSeat, resultLabel } from "../match/players.ts";
import { positionAfter, type TableView } from "../match/rules.ts";
import { describeChoice, describeEvent } from "../match/sentences.ts";
import { Chart } from "./chart.tsx";
import { TurningPoints } from "./turning-points.tsx";
import { chanceOf, useReview } from "./use-review.ts";
import "../board/match.css";
import "./replay.css";

/** A match to watch again, with the coach's review. `children` are more buttons. */
export function Replay({ opened, children }: { opened: TableView; children?: ComponentChildren }): VNode {
  const t = words(coachText);
  const { saved, finished } = opened;
  const { game, drafts } = opened.position;
  const moves = game.record.actions.length - drafts;
  const [move, setMove] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(false);
  const isPlaying = wantsPlay && move < moves;
  const position = useMemo(() => positionAfter(game.record, drafts + move), [move]);
  const review = useReview(opened.position);

  const step = review.steps[move];
  const better = !isPlaying && step && review.turns.includes(step) ? step.betterEvent : null;
  const advice =
    step &&
    better &&
    `${isYou(saved, step.seat) ? t.yourBetterNext : t.betterNext(nameOf(saved, step.seat))} ${describeChoice(better)}`;
  const turnMoves = review.turns.map((turn) => review.steps.indexOf(turn));
  const nextTurn = turnMoves.find((at) => at > move) ?? turnMoves[0];
  const isAtEnd = finished && move === moves;

  useEffect(() => {
    const told = position.latest.map((event) => describeEvent(event, saved));
    announce([t.moveOf(move, moves), ...told, advice || ""].join(" "));
  }, [position]);
  useEffect(() => {
    const isNight = position.latest.some(({ type }) => type === "nightfall");
    const pause = move === 0 ? 0 : Math.max(pauseFor("replay"), isNight ? pauseFor("night") : 0);
    const timer = isPlaying ? setTimeout(() => setMove(move + 1), pause) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, move]);

  const seek = (to: number): void => {
    setWantsPlay(false);
    setMove(Math.min(Math.max(to, 0), moves));
  };
  const playOrPause = (): void => {
    if (move === moves) setMove(0);
    setWantsPlay(!isPlaying);
  };
  const standing = (): string => {
    const near = nearSeat(saved);
    if (isAtEnd) return resultLabel(opened);
    if (review.retry) return t.reviewFailed;
    if (!step || !review.isComplete) return t.studying(Math.round((100 * review.steps.length) / (moves + 1)));
    const percent = Math.round(100 * chanceOf(step, near));
    return isYou(saved, near) ? t.yourChance(percent) : t.chanceOf(nameOf(saved, near), percent);
  };

  return (
    <>
      <div class="table-battle table-replay">
        <Board
          position={position}
          players={saved}
          mover={isAtEnd ? null : position.game.turn}
          planned={marksOf(better, "planned")}
        />
        <div class="table-dock">
          <Chart review={review} players={saved} move={move} moves={moves} onSeek={seek} />
          <Message tone={advice ? "hint" : undefined}>
            {advice || (
              <>
                <b>{move === 0 ? t.start : t.moveOf(move, moves)}.</b> {standing()}
              </>
            )}
          </Message>
          <div class="table-buttons">
            <div class="table-buttons" dir="ltr">
              <button type="button" class="button table-tool" aria-label={t.previous} onClick={() => seek(move - 1)}>
                <StepBack />
              </button>
              <button
                type="button"
                class="button table-tool urged"
                aria-label={isPlaying ? t.pause : t.play}
                onClick={playOrPause}
              >
                {isPlaying ? <Pause /> : <Play />}
              </button>
              <button type="button" class="button table-tool" aria-label={t.next} onClick={() => seek(move + 1)}>
                <StepForward />
              </button>
            </div>
            <button
              type="button"
              class="button table-tool"
              data-command="turningPoint"
              aria-disabled={nextTurn === undefined}
              onClick={() => nextTurn !== undefined && seek(nextTurn)}
            >
              <Lightbulb /> {t.nextTurningPoint}
            </button>
            {children}
          </div>
        </div>
      </div>
      <TurningPoints
        position={opened.position}
        players={saved}
        review={review}
        onSeek={(to) => {
          seek(to);
          scrollTo(0, 0);
        }}
      />
    </>
  );
}
