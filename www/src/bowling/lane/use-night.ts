import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { href, redirect } from "../../common/route.ts";
import type { FollowedEntry } from "../../common/storage/use-entry.ts";
import { announce } from "../../common/ui/announce.tsx";
import { type NightRecord, type NightView, viewNight } from "../card/rules.ts";
import { sayTurn } from "./speech.ts";
import { type Step, Steps } from "./steps.ts";
import { laneText } from "./words.ts";

/** The open night, and the ways to change it. Each change is stored at once. */
export interface OpenNight {
  id: string;
  record: NightRecord;
  view: NightView;
  /** Takes the next record as a step that can be undone, and speaks `news` and whose turn it is. */
  change(record: NightRecord, news: string, game?: number): void;
  /** Takes the last record of the night, which the home screen then stops offering. */
  finish(record: NightRecord): Promise<boolean>;
  undo: (() => void) | null;
  redo: (() => void) | null;
}

export function useNight(id: string, record: NightRecord, view: NightView, save: FollowedEntry["save"]): OpenNight {
  const t = words(laneText);
  const steps = useMemo(() => new Steps(id), [id]);
  const present: Step = { record, game: view.game };
  const underWay = useRef(false);
  underWay.current = view.turn !== null;

  useLayoutEffect(() => {
    const keep = (): void => steps.keepOverReload(underWay.current);
    const leavings = ["pagehide", "visibilitychange"];
    for (const leaving of leavings) addEventListener(leaving, keep);
    return () => {
      keep();
      for (const leaving of leavings) removeEventListener(leaving, keep);
    };
  }, [steps]);

  function show(step: Step, news: string): void {
    const next = viewNight(step.record, step.game);
    void save({ data: step.record, resume: next.resume, isUnplayed: !next.bowlers.some((it) => it.hasBowled) });
    const address = href("lane", id, step.game + 1);
    if (location.hash !== address) redirect(address);
    announce(`${news} ${sayTurn(next)}`);
  }

  function retrace(direction: "past" | "future", news: string): (() => void) | null {
    if (!steps.has(direction, record)) return null;
    return () => {
      const step = steps.take(direction, present);
      if (step !== null) show(step, news);
    };
  }

  return {
    id,
    record,
    view,
    change(next, news, game = view.game) {
      steps.add(present, next);
      show({ record: next, game }, news);
    },
    finish: (last) => save({ data: last, resume: null }),
    undo: retrace("past", t.undone),
    redo: retrace("future", t.redone),
  };
}
