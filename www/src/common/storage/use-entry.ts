import { useEffect, useMemo, useState } from "preact/hooks";
import { observable, useObservable } from "../observable.ts";
import type { Selection } from "./database.ts";
import { type Content, descendsFrom, type Entry, isSame, type Kind, originalId, revise } from "./entry.ts";
import { changedIds, keepEntry, listEntries, loadEntry, wasJustStored } from "./store.ts";

/** Why there is no entry to show. One that is "unread" may well be stored. */
export type NoEntry = "loading" | "missing" | "deleted" | "unread";

export interface FollowedEntry {
  /** The newest version, whichever tab made it. */
  entry: Entry | NoEntry;
  /** The same, read at the moment of the call: for handlers that may run twice between two draws. */
  latest(): Entry | NoEntry;
  /** Draws and stores the next version, and says whether it was stored. */
  save(content: Content & { isUnplayed?: boolean }): Promise<boolean>;
}

/** Whether the game on the screen has rivals. */
export const showsConflict = observable(false);

/** `unstored` is a new entry with this id, which is stored only once it is saved. */
export function useEntry(kind: Kind, id: string, unstored?: Entry): FollowedEntry {
  const followed = useMemo(() => observable<Entry | NoEntry>(unstored ?? "loading"), [kind, id]);
  const entry = useObservable(followed);

  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const [stored, shown] = [await loadEntry(id).catch(() => "unread" as const), followed.get()];
      if (stored === "unread" || stored?.kind !== kind) {
        if (typeof shown === "string") followed.set(stored === "unread" ? stored : "missing");
      } else if (stored.deleted !== undefined) followed.set("deleted");
      else if (typeof shown === "string" || hasUnseenChanges(stored, shown)) followed.set(stored);
    };
    void refresh();
    return changedIds.subscribe(() => {
      if (changedIds.get().includes(originalId(id)) && !wasJustStored(followed.get())) void refresh();
    });
  }, [followed]);

  const hasRivals = typeof entry !== "string" && entry.rivals !== undefined;
  useEffect(() => {
    showsConflict.set(hasRivals);
    return () => showsConflict.set(false);
  }, [hasRivals]);

  return {
    entry,
    latest: followed.get,
    async save(content) {
      const shown = followed.get();
      if (typeof shown === "string") return false;
      const next = revise(shown, content);
      followed.set(next);
      return keepEntry(next, content.isUnplayed);
    },
  };
}

function hasUnseenChanges(stored: Entry, shown: Entry): boolean {
  return !descendsFrom(shown, stored) || (descendsFrom(stored, shown) && !isSame(stored, shown));
}

/** A list of entries that follows every change, newest first; null while it loads. */
export function useEntries(which: Selection): Entry[] | null {
  const [entries, setEntries] = useState<Entry[] | null>(null);
  useEffect(() => {
    const refresh = (): void => void listEntries(which).then(setEntries);
    refresh();
    return changedIds.subscribe(refresh);
  }, [which]);
  return entries;
}
