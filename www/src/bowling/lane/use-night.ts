import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { today, words } from "../../common/language/language.ts";
import { readLocal, writeLocal } from "../../common/storage/local.ts";
import { announce } from "../../common/ui/announce.tsx";
import { applyCommand, type Command, type Outcome, viewNight } from "../card/rules.ts";
import type { NightProps, Shown } from "./followed-night.tsx";
import { rememberLineUp } from "./remembered.ts";
import { lineUpNext, sayTurn } from "./speech.ts";
import { type Step, Steps } from "./steps.ts";
import { laneText } from "./words.ts";

const SIDE = "lane-side";

/** The open night, and the ways to change it. Each change is stored at once. */
export interface OpenNight extends NightProps {
  /** The line that bowls next on the lane that has the keys, or else on another. */
  up: number | null;
  /** Keeps the keys on this line's lane, until a ball or a call moves them. */
  stayWith(line?: number): void;
  /** What a command would lead to. It throws if that is refused. */
  attempt(command: Command, from?: Shown): Outcome;
  /** Takes the next record as a step that can be undone, and speaks `message` and whose turn it is. A ball names its `line`. */
  change(next: Shown, message: string, line?: number): void;
  undo: (() => void) | null;
  redo: (() => void) | null;
}

/** `onShow` is told of the game that each change leaves open. */
export function useNight(props: NightProps, onShow?: (game: number) => void): OpenNight {
  const t = words(laneText);
  const { id, record, view, save } = props;
  const steps = useMemo(() => new Steps(id), [id]);
  const present: Step = { record, game: view.game };
  const underWay = useRef(false);
  const side = useMemo(() => ({ team: Object(readLocal(SIDE)[""])[id] as unknown }), [id]);
  underWay.current = view.isUnderWay;

  useLayoutEffect(() => {
    const keep = (): void => steps.keepOverReload(underWay.current);
    const leavings = ["pagehide", "visibilitychange"];
    for (const leaving of leavings) addEventListener(leaving, keep);
    return () => {
      keep();
      for (const leaving of leavings) removeEventListener(leaving, keep);
    };
  }, [steps]);

  function stayWith(line?: number): void {
    const team = view.lines[line ?? -1]?.team;
    if (team === undefined || team === side.team) return;
    side.team = team;
    writeLocal(SIDE, { [id]: team });
  }

  function show(next: Shown, message: string, line?: number): void {
    stayWith(line);
    if (next.view.hasBegun && !view.hasBegun) rememberLineUp(id, next.record);
    void save(next);
    onShow?.(next.view.game);
    announce(`${message} ${sayTurn(next.view, lineUpNext(next.view, side.team))}`);
  }

  function stepThrough(direction: "past" | "future", message: string): (() => void) | null {
    if (!steps.has(direction, record)) return null;
    return () => {
      const step = steps.take(direction, present);
      if (step !== null) show({ record: step.record, view: viewNight(step.record, step.game) }, message, step.line);
    };
  }

  return {
    ...props,
    up: lineUpNext(view, side.team),
    stayWith,
    attempt: (command, from = props) => applyCommand(from.record, from.view.game, command, today()),
    change(next, message, line) {
      steps.add({ ...present, line }, next.record);
      show(next, message, line);
    },
    undo: stepThrough("past", t.undone),
    redo: stepThrough("future", t.redone),
  };
}
