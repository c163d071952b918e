import { useEffect, useState } from "preact/hooks";
import { engine } from "../match/engine.ts";
import { pauseFor, wait } from "../match/pace.ts";
import type { Action, Position } from "../match/rules.ts";
import type { LiveMatch } from "../match/use-match.ts";

/** Two tabs must not both move, so one that only follows steps in when the other seems to have gone. */
const TAKE_OVER_MS = 10_000;

/**
 * Plays the turns that need no person: the computer's, and forced passes. Leaving the screen or
 * changing the position cancels the thinking. Returns a way to try again if the computer has failed.
 */
export function useAutomaticTurn(match: LiveMatch, isHeld: boolean): (() => void) | null {
  const { position, saved, finished, isFollowing } = match;
  const { game, situation } = position;
  const [failedAt, setFailedAt] = useState<Position | null>(null);
  const hasFailed = failedAt === position && !finished;
  const isDue = !finished && !isHeld && !hasFailed && (situation.mustPass || saved.computer?.seat === game.turn);

  useEffect(() => {
    if (!isDue) return;
    const turn = new AbortController();
    const choose = async (): Promise<Action> => {
      if (isFollowing) await wait(TAKE_OVER_MS);
      if (situation.mustPass) return { type: "pass" };
      return engine.call("computerAction", [saved], turn.signal);
    };
    Promise.all([choose(), wait(pauseBefore(position))]).then(
      ([action]) => turn.signal.aborted || match.play(action),
      () => turn.signal.aborted || setFailedAt(position),
    );
    return () => turn.abort();
  }, [position, isDue, isFollowing]);

  return hasFailed ? () => setFailedAt(null) : null;
}

/** Long enough to take in what has just happened. */
function pauseBefore({ game, latest, situation }: Position): number {
  if (game.phase === "draft") return 0;
  if (latest.length === 0) return pauseFor("opening");
  if (latest.some((event) => event.type === "nightfall")) return pauseFor("night");
  return pauseFor(situation.mustPass || latest[0]?.type === "pass" ? "pass" : "action");
}
