import { useMemo } from "preact/hooks";
import type { Entry } from "../../common/storage/entry.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { type MatchTally, type TableView, tally } from "./rules.ts";
import { tryToOpen } from "./saved-match.ts";

export interface PastMatch extends TableView {
  entry: Entry;
}

export interface History extends Pick<MatchTally, "levels" | "streak"> {
  /** Newest first. */
  matches: PastMatch[];
  /** Those that are in the person's record. */
  counting: PastMatch[];
  unreadable: number;
}

export function useHistory(): History | null {
  const entries = useEntries("match");
  return useMemo(() => {
    if (entries === null) return null;
    const matches = entries.flatMap((entry) => {
      const opened = tryToOpen(entry.data);
      return "error" in opened ? [] : [{ ...opened, entry }];
    });
    const inOrder = matches.toSorted((one, other) => one.entry.added - other.entry.added);
    const { counting, ...record } = tally(inOrder.map(({ counted }) => counted));
    const unreadable = entries.length - matches.length;
    return { ...record, matches, counting: counting.flatMap((place) => inOrder[place] ?? []), unreadable };
  }, [entries]);
}
