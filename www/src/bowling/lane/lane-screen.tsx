import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { observable, useObservable } from "../../common/observable.ts";
import type { ScreenProps } from "../../common/route.ts";
import { type Entry, newEntry } from "../../common/storage/entry.ts";
import { Loading } from "../../common/ui/states.tsx";
import { FollowedNight } from "./followed-night.tsx";
import { Lane } from "./lane.tsx";
import { tonight } from "./remembered.ts";

/** `#/lane` is a new night, which takes its own address, `#/lane/<id>/<game>`, when it first changes. */
export function LaneScreen({ path: [id, game] }: ScreenProps): VNode {
  const coming = useMemo(() => observable<Entry | undefined>(undefined), [id]);
  const unstored = useObservable(coming);
  useLayoutEffect(() => {
    if (id === undefined) void tonight().then((data) => coming.set(newEntry("night", { data, resume: null })));
  }, [coming]);

  const nightId = id ?? unstored?.id;
  if (nightId === undefined) return <Loading />;
  return <FollowedNight key={nightId} id={nightId} game={Number(game) - 1} unstored={unstored} Shown={Lane} />;
}
