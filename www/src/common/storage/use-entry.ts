import { useEffect, useMemo, useState } from "preact/hooks";
import { observable, useObservable } from "../observable.ts";
import { type Content, descendsFrom, type Entry, type Kind, revise } from "./entry.ts";
import { changedIds, keepEntry, listEntries, loadEntry } from "./store.ts";

export interface FollowedEntry {
  /** The newest version, whichever tab made it. */
  entry: Entry | "loading" | "missing";
  /** The same, read at the moment of the call: for handlers that may run twice between two draws. */
  latest(): Entry | "loading" | "missing";
  /** Draws and stores the next version. */
  save(content: Content): void;
}

/** `unstored` is a new entry with this id, which is stored only once it is saved. */
export function useEntry(kind: Kind, id: string, unstored?: Entry): FollowedEntry {
  const followed = useMemo(() => observable<FollowedEntry["entry"]>(unstored ?? "loading"), [kind, id]);

  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const [stored, shown] = [await loadEntry(id), followed.get()];
      if (typeof shown === "string") followed.set(stored?.kind === kind ? stored : "missing");
      else if (stored !== null && descendsFrom(stored, shown) && !descendsFrom(shown, stored)) followed.set(stored);
    };
    void refresh();
    return changedIds.subscribe(() => changedIds.get().includes(id) && void refresh());
  }, [followed]);

  return {
    entry: useObservable(followed),
    latest: followed.get,
    save(content) {
      const shown = followed.get();
      if (typeof shown === "string") return;
      const next = revise(shown, content);
      followed.set(next);
      void keepEntry(next);
    },
  };
}

/** A list of entries that follows every change, newest first; null while it loads. */
export function useEntries(which: Kind | "resumable"): Entry[] | null {
  const [entries, setEntries] = useState<Entry[] | null>(null);
  useEffect(() => {
    const refresh = (): void => void listEntries(which).then(setEntries);
    refresh();
    return changedIds.subscribe(refresh);
  }, [which]);
  return entries;
}
