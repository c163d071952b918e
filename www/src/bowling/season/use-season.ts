import { useEffect, useMemo, useState } from "preact/hooks";
import type { SeasonCommand, WeeklySheet } from "../../common/app-rules/rules.ts";
import { isBackupDue } from "../../common/storage/backup-due.ts";
import type { Entry } from "../../common/storage/entry.ts";
import { changedIds } from "../../common/storage/memory.ts";
import { type NoEntry, useEntry } from "../../common/storage/use-entry.ts";
import { offerToTakeBack } from "../../common/ui/recovery.tsx";
import { readNights, seasonEditor, staleNights } from "./season-editor.ts";

/** A stored season whose nights have been read. It is a new object whenever it, or one of them, changes. */
export interface OpenSeason {
  id: string;
  entry: Entry;
  /** The record, as Rust takes it. */
  text: string;
  /** Stores what the commands lead to, or throws a refusal. What was `done` is said, with an offer to undo it. */
  change(commands: SeasonCommand | SeasonCommand[], done?: string, opened?: Entry): void;
}

export interface TabProps {
  season: OpenSeason;
  sheet: WeeklySheet;
  /** The parts of the address after the tab. */
  path: readonly string[];
}

export function useSeason(id: string): OpenSeason | NoEntry {
  const { entry, latest, save } = useEntry("season", id);
  const [readings, setReadings] = useState<number | "unread">(0);
  const data = typeof entry === "string" ? null : entry.data;

  useEffect(() => {
    if (data === null) return;
    const refresh = (): void => {
      const stale = staleNights(data);
      if (stale.length === 0 && readings !== 0) return;
      readNights(stale).then(
        () => setReadings(performance.now()),
        () => setReadings("unread"),
      );
    };
    refresh();
    return changedIds.subscribe(refresh);
  }, [data]);

  return useMemo(() => {
    if (typeof entry === "string") return entry;
    if (readings === 0 || readings === "unread") return readings || "loading";
    return {
      ...{ id, entry, text: JSON.stringify(entry.data) },
      change(commands, done, opened) {
        const before = opened ?? latest();
        if (typeof before === "string") return;
        let after = before.data;
        for (const command of [commands].flat()) after = seasonEditor().apply(JSON.stringify(after), command);
        const undo = save({ data: after, resume: null }, before)?.undo;
        isBackupDue.set(true);
        if (done && undo) offerToTakeBack(done, { undo });
      },
    };
  }, [entry, readings]);
}

/** The season as it was when a dialog opened. Saving then changes only what was changed in the dialog. */
export function useAsOpened(season: OpenSeason): OpenSeason {
  const [opened] = useState(season);
  return { ...opened, change: (commands, done) => opened.change(commands, done, opened.entry) };
}
