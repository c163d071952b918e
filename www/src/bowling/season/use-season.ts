import { useEffect, useMemo, useState } from "preact/hooks";
import { appRules } from "../../common/app-rules/load.ts";
import type { SavedSeason, SeasonCommand, WeeklySheet } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { combined } from "../../common/storage/combine.ts";
import type { Entry } from "../../common/storage/entry.ts";
import { changedIds } from "../../common/storage/store.ts";
import { type NoEntry, useEntry } from "../../common/storage/use-entry.ts";
import { offerUndo } from "../../common/ui/recovery.tsx";
import { recoveryText } from "../../common/ui/recovery-words.ts";
import { readNights, seasonEditor, staleNights } from "./season-editor.ts";
import { leagueText } from "./words.ts";

/** A stored season whose nights have been read. It is a new object whenever it, or one of them, changes. */
export interface OpenSeason {
  id: string;
  entry: Entry;
  /** The record, as Rust takes it. */
  text: string;
  /** Stores what the commands lead to, or throws a refusal. What was `done` is said, with an offer to undo it. */
  change(commands: SeasonCommand | SeasonCommand[], done?: string): void;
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

  function latestData(): unknown {
    const held = latest();
    return typeof held === "string" ? null : held.data;
  }

  /** What has been changed since stays. */
  async function undo(before: unknown, after: SavedSeason): Promise<string> {
    const undone = combined(await appRules(), "season", after, [latestData(), before]);
    if (undone === null) return words(leagueText).changedSince;
    await save(undone);
    return words(recoveryText).undone;
  }

  return useMemo(() => {
    if (typeof entry === "string") return entry;
    if (readings === 0 || readings === "unread") return readings || "loading";
    return {
      ...{ id, entry, text: JSON.stringify(entry.data) },
      change(commands, done) {
        const before = latestData();
        let after = before as SavedSeason;
        for (const command of [commands].flat()) after = seasonEditor().apply(JSON.stringify(after), command);
        void save({ data: after, resume: null });
        if (done) offerUndo(done, () => undo(before, after));
      },
    };
  }, [entry, readings]);
}
