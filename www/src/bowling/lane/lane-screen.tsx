import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { ScreenProps } from "../../common/route.ts";
import { type Entry, newEntry } from "../../common/storage/entry.ts";
import { useEntry } from "../../common/storage/use-entry.ts";
import { Loading, UnreadableEntry } from "../../common/ui/states.tsx";
import { type NightRecord, type NightView, viewNight } from "../card/rules.ts";
import { Lane } from "./lane.tsx";
import { tonight } from "./remembered.ts";

/** `#/lane` is a new night, which takes its own address, `#/lane/<id>/<game>`, when it first changes. */
export function LaneScreen({ path: [id, game] }: ScreenProps): VNode {
  const unstored = useRef<Entry>(undefined);
  const nightId = useMemo(() => {
    if (id !== undefined) return id;
    unstored.current = newEntry("night", { data: tonight(), resume: null });
    return unstored.current.id;
  }, [id]);
  const start = unstored.current?.id === nightId ? unstored.current : undefined;
  return <FollowedNight key={nightId} id={nightId} game={Number(game) - 1} unstored={start} />;
}

function FollowedNight({ id, game, unstored }: { id: string; game: number; unstored?: Entry }): VNode {
  const { entry, save } = useEntry("night", id, unstored);
  const opened = useMemo(() => (typeof entry === "string" ? { error: entry } : open(entry.data, game)), [entry, game]);
  if (entry === "loading") return <Loading />;
  return "error" in opened ? <UnreadableEntry error={opened.error} /> : <Lane id={id} save={save} {...opened} />;
}

function open(data: unknown, game: number): { record: NightRecord; view: NightView } | { error: unknown } {
  try {
    const current = viewNight(data, null);
    const isOther = Number.isInteger(game) && game >= 0 && game < current.gameCount && game !== current.game;
    return { record: data as NightRecord, view: isOther ? viewNight(data, game) : current };
  } catch (error) {
    return { error };
  }
}
