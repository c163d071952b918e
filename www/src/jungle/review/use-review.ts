import { useEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../match/engine.ts";
import { type Position, type ReviewStep, turningPoints } from "../match/rules.ts";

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
export function useReview({ game: { record }, drafts }: Position): Review {
  const [steps, setSteps] = useState<ReviewStep[]>([]);
  const [hasFailed, setFailed] = useState(false);
  const next = drafts + steps.length;
  const isComplete = next > record.actions.length;

  useEffect(() => {
    if (isComplete || hasFailed) return;
    const study = new AbortController();
    engine.call("reviewStep", [record, next], study.signal).then(
      (step) => setSteps([...steps, step]),
      () => study.signal.aborted || setFailed(true),
    );
    return () => study.abort();
  }, [next, hasFailed]);

  const turns = useMemo(() => {
    const places = isComplete ? turningPoints(steps.map(({ loss }) => loss)) : [];
    return steps.filter((_, place) => places.includes(place));
  }, [isComplete]);
  return { steps, isComplete, turns, retry: hasFailed ? () => setFailed(false) : null };
}

/** The chance that `seat` wins, from 0 to 1. */
export function chanceOf(step: ReviewStep, seat: number): number {
  return seat === 0 ? step.chance : 1 - step.chance;
}
