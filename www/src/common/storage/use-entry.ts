import { useEffect, useMemo, useState } from "preact/hooks";
import { observable, useObservable } from "../observable.ts";
import type { Content, Entry, Kind } from "./entry.ts";
import { changedIds, hasJustChanged, heldEntry } from "./memory.ts";
import { type List, listEntries, loadEntry, type Saving, saveEntry } from "./store.ts";
import { isOwnChange } from "./writing.ts";

/** Why there is no entry to show. One that is "unread" may well be stored. */
export type NoEntry = "loading" | "missing" | "deleted" | "unread";

export interface FollowedEntry {
  /** The newest version, whichever tab made it. */
  entry: Entry | NoEntry;
  /** The same, read at the moment of the call: for handlers that may run twice between two draws. */
  latest(): Entry | NoEntry;
  /** Draws and stores a change to the latest version, or to an earlier one that a form was opened on. */
  save(content: Content & { isUnplayed?: boolean }, before?: Entry): Saving | null;
}

/** Whether the game on the screen has a conflict. */
export const showsConflict = observable(false);

/** `unstored` is a new entry with this id, which is stored only once it is saved. */
export function useEntry(kind: Kind, id: string, unstored?: Entry): FollowedEntry {
  const followed = useMemo(() => observable<Entry | NoEntry>(unstored ?? "loading"), [kind, id]);
  const entry = useObservable(followed);

  useEffect(() => {
    const refresh = async (held?: Entry | null): Promise<void> => {
      const loaded = held ?? (await loadEntry(id).catch(() => "unread" as const));
      // A ball may have come while it was read.
      const [stored, shown] = [
        loaded && loaded !== "unread" ? (heldEntry(loaded.id) ?? loaded) : loaded,
        followed.get(),
      ];
      if (stored === "unread" || stored?.kind !== kind) {
        if (typeof shown === "string") followed.set(stored === "unread" ? stored : "missing");
      } else if (stored.state !== "live") followed.set("deleted");
      else if (typeof shown === "string" || shown.data !== stored.data) followed.set(stored);
    };
    void refresh();
    return changedIds.subscribe(() => void (hasJustChanged(id) && refresh(isOwnChange() ? heldEntry(id) : null)));
  }, [followed]);

  const hasConflict = typeof entry !== "string" && entry.conflicts > 0;
  useEffect(() => {
    showsConflict.set(hasConflict);
    return () => showsConflict.set(false);
  }, [hasConflict]);

  return {
    entry,
    latest: followed.get,
    save(content, before) {
      const shown = followed.get();
      if (typeof shown === "string") return null;
      const saving = saveEntry(before ?? shown, content);
      followed.set(saving.entry);
      return saving;
    },
  };
}

/** What `load` gives, again after every change; null until it first has. */
export function useStored<Result>(load: () => Promise<Result>, key?: unknown): Result | null {
  const [result, setResult] = useState<Result | null>(null);
  useEffect(() => {
    let latest = 0;
    const refresh = (): void => {
      const turn = ++latest;
      void load().then((loaded) => turn === latest && setResult(loaded));
    };
    refresh();
    return changedIds.subscribe(refresh);
  }, [key]);
  return result;
}

/** Latest first. */
export function useEntries(list: List): Entry[] | null {
  return useStored(() => listEntries(list), list);
}
