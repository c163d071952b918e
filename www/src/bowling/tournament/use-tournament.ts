import { useEffect, useMemo, useState } from "preact/hooks";
import {
  changeTournament,
  type TournamentCommand,
  type TournamentView,
  viewTournament,
} from "../../common/app-rules/rules.ts";
import type { Entry } from "../../common/storage/entry.ts";
import { changedIds, changesEverything, heldEntry, loadRecords } from "../../common/storage/memory.ts";
import { read } from "../../common/storage/store.ts";
import { useEntry } from "../../common/storage/use-entry.ts";
import { offerToTakeBack } from "../../common/ui/recovery.tsx";

/** A tournament to look at. Rust takes its record and its nights' games as JSON text. */
export interface Shown {
  text: string;
  lanes: string;
  view: TournamentView;
}

export interface OpenTournament extends Shown {
  id: string;
  entry: Entry;
  /** In its nights, as when two phones have scored one lane. */
  conflicts: number;
  /**
   * Stores what a command leads to, or throws a refusal. What was `done` is said, with an offer to undo it.
   * A form gives the entry that it was `opened` on, and then changes only what was changed in it.
   */
  change(command: TournamentCommand, done?: string, opened?: Entry): void;
}

export interface TournamentProps {
  tournament: OpenTournament;
}

export function useTournament(id: string): OpenTournament | { error: unknown } {
  const { entry, latest, save } = useEntry("tournament", id);
  const [lanes, conflicts] = useLaneGames(id);
  const change = useMemo(
    (): OpenTournament["change"] => (command, done, opened) => {
      const before = opened ?? latest();
      if (typeof before === "string") return;
      const data = changeTournament(JSON.stringify(before.data), lanes, JSON.stringify(command));
      const undo = save({ data, resume: null }, before)?.undo;
      if (done && undo) offerToTakeBack(done, { undo });
    },
    [lanes],
  );
  return useMemo(() => {
    if (typeof entry === "string") return { error: entry };
    if (lanes === "loading" || lanes === "unread") return { error: lanes };
    try {
      const text = JSON.stringify(entry.data);
      return { id, entry, conflicts, text, lanes, view: viewTournament(text, lanes), change };
    } catch (error) {
      return { error };
    }
  }, [entry, lanes, conflicts]);
}

function useLaneGames(id: string): [lanes: string, conflicts: number] {
  const [lanes, setLanes] = useState<[string, number]>(["loading", 0]);
  useEffect(() => {
    const isOwn = (night: string): boolean => night.startsWith(`${id}_`);
    const refresh = async (): Promise<void> => {
      const records = await loadRecords();
      // One that another tab has deleted no longer has its tag.
      await Promise.all([read({ tags: ["tournament-night"] }), read({ ids: records.ids().filter(isOwn) })]);
      const nights = records.ids().filter(isOwn);
      setLanes([records.laneGames(id), nights.reduce((sum, night) => sum + (heldEntry(night)?.conflicts ?? 0), 0)]);
    };
    const load = (): unknown => refresh().catch(() => setLanes(["unread", 0]));
    load();
    return changedIds.subscribe(() => (changedIds.get().some(isOwn) || changesEverything(changedIds.get())) && load());
  }, [id]);
  return lanes;
}
