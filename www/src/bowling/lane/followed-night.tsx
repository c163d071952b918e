import type { ComponentType, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Entry } from "../../common/storage/entry.ts";
import { useEntry } from "../../common/storage/use-entry.ts";
import { Loading, UnreadableEntry } from "../../common/ui/states.tsx";
import { type NightRecord, type NightView, viewNight } from "../card/rules.ts";

/** A night, and one game of it. */
export interface Shown {
  record: NightRecord;
  view: NightView;
}

export interface NightProps extends Shown {
  id: string;
  /** Draws and stores the next version, and says whether it was stored. */
  save(next: Shown): Promise<boolean>;
}

interface Props {
  id: string;
  /** If the night has no such game, the one to take up again. */
  game: number;
  unstored?: Entry;
  Shown: ComponentType<NightProps>;
}

/** Draws a stored night as it changes, in this tab or another. */
export function FollowedNight({ id, game, unstored, Shown }: Props): VNode {
  const { entry, save } = useEntry("night", id, unstored);
  const saved = useRef<Shown>(undefined);
  const data = typeof entry === "string" ? null : entry.data;

  const opened = useMemo(() => {
    // The command that made a record has already given its view.
    if (saved.current?.record === data && saved.current?.view.game === game) return saved.current;
    try {
      return { record: data as NightRecord, view: viewNight(data, game) };
    } catch (error) {
      return { error };
    }
  }, [data, String(game)]);

  function keep(next: Shown): Promise<boolean> {
    saved.current = next;
    const saving = save({ data: next.record, resume: next.view.resume, isUnplayed: !next.view.hasBegun });
    return saving?.stored ?? Promise.resolve(false);
  }

  if (typeof entry === "string") return entry === "loading" ? <Loading /> : <UnreadableEntry error={entry} />;
  return "error" in opened ? <UnreadableEntry error={opened.error} /> : <Shown id={id} save={keep} {...opened} />;
}
