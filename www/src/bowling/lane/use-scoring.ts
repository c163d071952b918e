import { useMemo, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { bowlingErrorText, isBowlingProblem } from "../../../../js/element/error-words.ts";
import { language, words } from "../../common/language/language.ts";
import { announce } from "../../common/ui/announce.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import type { Ball, BallChoices, Command, NextBall, Outcome, Scorecard } from "../card/rules.ts";
import { frameBowler, lineName, sayBall, sayMark } from "./speech.ts";
import type { OpenNight } from "./use-night.ts";
import { laneText } from "./words.ts";

/** The ball that the keys will enter. */
export interface ComingBall extends NextBall {
  line: number;
  /** The name of whoever bowls it. */
  bowler: string;
  /** The card before it: all of the game, or in a correction the frames up to here. */
  before: Scorecard;
  choices: BallChoices;
  corrects: boolean;
}

export interface Scoring {
  coming: ComingBall | null;
  /** Whether the next count is marked as a split. */
  split: boolean;
  toggleSplit(): void;
  /** Takes a ball or a mark, and says why if it is impossible. */
  enter(ball: Ball | string): void;
  /** Gives the next ball to a line, on another lane or out of turn. */
  call(line: number): void;
  correct(line: number, frame: number): void;
  cancel(): void;
}

/** What the user has asked of the next ball. It lapses with any change to the night. */
interface Intent {
  line?: number;
  split?: boolean;
  draft?: Outcome["draft"];
}

export function useScoring({ view, up, attempt, change, stayWith }: OpenNight): Scoring {
  const t = words(laneText);
  const [asked, setAsked] = useState<Intent & { view: unknown }>({ view });
  const intent: Intent = asked.view === view ? asked : {};
  const ask = (next: Intent): void => setAsked({ ...next, view });
  const { line = up, draft, split = false } = intent;

  const coming = useMemo(() => {
    const { scorecard: before, choices } = draft?.[1] ?? view.lines[line ?? -1]?.card ?? {};
    return line !== null && before?.next && choices
      ? { ...before.next, line, bowler: frameBowler(view, line, before.next.frame), before, choices, corrects: !!draft }
      : null;
  }, [view, line, draft, language()]);

  function send(line: number, frame: number, command: Command): void {
    const outcome = attempt({ action: "bowl", line, ...command });
    const [name, card] = [frameBowler(view, line, frame), outcome.view.lines[line]?.card];
    if (outcome.draft) {
      const [{ balls }, { scorecard }] = outcome.draft;
      const entered = scorecard.frames[frame - 1]?.balls.at(-1);
      ask({ line, draft: outcome.draft });
      announce(
        `${entered ? `${sayMark(entered.mark, entered.split)}. ` : ""}${t.correcting(isolate(name), frame, balls.length + 1)}`,
      );
    } else if (command.correction) change(outcome, t.corrected(isolate(name), frame));
    else if (card) change(outcome, sayBall(name, card.scorecard), line);
  }

  function enter(entered: Ball | string): void {
    const ball = split && typeof entered === "number" ? { pins: entered, split } : entered;
    const command = { ...(typeof ball === "string" ? { mark: ball } : { ball }), correction: draft?.[0] };
    try {
      if (coming === null) announce(t.gameOver);
      else send(coming.line, coming.frame, command);
    } catch (error) {
      if (!isBowlingProblem(error)) throw error;
      showToast(bowlingErrorText(error, language()));
    }
  }

  return {
    coming,
    split,
    enter,
    toggleSplit() {
      if (!coming?.choices.counts.some(({ canSplit }) => canSplit)) return;
      ask({ ...intent, split: !split });
      announce(split ? t.splitOff : t.splitOn);
    },
    call(line) {
      stayWith(line);
      ask({ line });
      announce(t.called(isolate(lineName(view, line))));
    },
    correct: (line, frame) => send(line, frame, { correction: { frame, balls: [] } }),
    cancel: () => ask({}),
  };
}

/** The line that is up on the next lane along, where teams bowl side by side. */
export function otherLane({ view: { lines } }: OpenNight, { coming }: Scoring): number | undefined {
  const team = lines[coming?.line ?? -1]?.team;
  const ups = [...lines.keys()].filter((line) => lines[line]?.isUp);
  const here = ups.findIndex((line) => lines[line]?.team === team);
  return ups.length > 1 ? ups[(here + 1) % ups.length] : undefined;
}
