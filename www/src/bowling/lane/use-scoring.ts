import { useMemo, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { bowlingErrorText, isBowlingProblem } from "../../../../js/element/error-words.ts";
import { language, words } from "../../common/language/language.ts";
import { announce } from "../../common/ui/announce.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { type Ball, type BallChoices, bowlBall, correctFrame, type NextBall, viewGame } from "../card/rules.ts";
import { bowlerName, sayBall } from "./speech.ts";
import type { OpenNight } from "./use-night.ts";
import { laneText } from "./words.ts";

/** The ball that the keys will enter. */
export interface ComingBall extends NextBall {
  bowler: number;
  /** The balls before it: all of the game, or in a correction those up to here. */
  before: readonly Ball[];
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
  /** Gives the next ball to a bowler, out of turn. */
  call(bowler: number): void;
  correct(bowler: number, frame: number): void;
  cancel(): void;
}

/** What the user has asked of the next ball. It lapses with any change to the night. */
interface Intent {
  bowler?: number;
  split?: boolean;
  correction?: { frame: number; balls: Ball[]; draft: Ball[] };
}

export function useScoring({ record, view, change }: OpenNight): Scoring {
  const t = words(laneText);
  const { rules } = view.lineUp;
  const [asked, setAsked] = useState<Intent & { view: unknown }>({ view });
  const intent: Intent = asked.view === view ? asked : {};
  const ask = (next: Intent): void => setAsked({ ...next, view });
  const { bowler = view.turn, correction, split = false } = intent;

  const coming = useMemo(() => {
    const before = bowler === null ? undefined : (correction?.draft ?? view.bowlers[bowler]?.card?.balls);
    if (bowler === null || before === undefined) return null;
    const { card, choices } = viewGame(before, rules);
    return card.next && choices && { ...card.next, bowler, before, choices, corrects: correction !== undefined };
  }, [view, bowler, correction]);

  function correctWith(bowler: number, frame: number, balls: Ball[]): void {
    const name = isolate(bowlerName(view, bowler));
    const { draft, night } = correctFrame(record, { bowler, game: view.game }, frame, balls);
    if (night) change(night, t.corrected(name, frame));
    if (!draft) return;
    ask({ bowler, correction: { frame, balls, draft } });
    announce(t.correcting(name, frame, balls.length + 1));
  }

  function bowl({ bowler, before }: ComingBall, entered: Ball | string): void {
    const { card } = viewGame(before, rules, split && typeof entered === "number" ? { pins: entered, split } : entered);
    const { balls } = card;
    if (correction) {
      correctWith(bowler, correction.frame, [...correction.balls, ...balls.slice(-1)]);
    } else {
      const next = bowlBall(record, { bowler, game: view.game }, balls.at(-1));
      change(next, sayBall(bowlerName(view, bowler), card));
    }
  }

  function enter(entered: Ball | string): void {
    try {
      if (coming === null) announce(t.gameOver);
      else bowl(coming, entered);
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
    call(bowler) {
      ask({ bowler });
      announce(t.called(isolate(bowlerName(view, bowler))));
    },
    correct: (bowler, frame) => correctWith(bowler, frame, []),
    cancel: () => ask({}),
  };
}
