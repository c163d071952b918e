import { useEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../engine.ts";
import { draftCount } from "../position.ts";
import { type Match, type ReviewStep, turningPoints } from "../rules.ts";

export interface Review {
  /** The positions studied so far, in order, from the start of the battle. */
  steps: ReviewStep[];
  isComplete: boolean;
  /** Empty until the review is complete. */
  turns: ReviewStep[];
  /** Set if the worker has failed; it carries on from where it stopped. */
  retry: (() => void) | null;
}

/** Has the worker study each position in turn, so that the chart grows while the match is watched. */
export function useReview(game: Match): Review {
  const [steps, setSteps] = useState<ReviewStep[]>([]);
  const [hasFailed, setFailed] = useState(false);
  const next = draftCount(game.record) + steps.length;
  const isComplete = next > game.record.actions.length;

  useEffect(() => {
    if (isComplete || hasFailed) return;
    const study = new AbortController();
    engine.call("reviewStep", [game, next], study.signal).then(
      (step) => setSteps([...steps, step]),
      () => study.signal.aborted || setFailed(true),
    );
    return () => study.abort();
  }, [next, hasFailed]);

  const turns = useMemo(() => {
    const indexes = isComplete ? turningPoints(steps) : [];
    return steps.filter(({ index }) => indexes.includes(index));
  }, [isComplete]);
  return { steps, isComplete, turns, retry: hasFailed ? () => setFailed(false) : null };
}

/** The chance that `seat` wins, from 0 to 1. */
export function chanceOf(step: ReviewStep, seat: number): number {
  return seat === 0 ? step.chance : 1 - step.chance;
}
