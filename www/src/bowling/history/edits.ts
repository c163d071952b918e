import { historyOptions, type NightChange, type NightError, type Place } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { moveToBin } from "../../common/storage/bin.ts";
import { withoutGame } from "../../common/storage/choices.ts";
import { descendsFrom, type Entry, revise } from "../../common/storage/entry.ts";
import { commitEntries } from "../../common/storage/store.ts";
import { offerToPutBack, offerUndo, whyNotStored } from "../../common/ui/recovery.tsx";
import { recoveryText } from "../../common/ui/recovery-words.ts";
import { isRefusal } from "../../common/wasm/refusal.ts";
import { type Archive, loadArchive } from "./archive.ts";
import { historyErrorText } from "./error-words.ts";
import { bowlerName } from "./wording.ts";
import { historyText } from "./words.ts";

/** Stores changes to nights, all or nothing, and offers to take them back. */
export async function storeChanges(
  archive: Archive,
  changes: readonly NightChange[],
  done: string,
  onUndone?: () => void,
): Promise<void> {
  const steps = changes.flatMap(({ id, night, resume }) => {
    const before = archive.entries.get(id);
    // An edit in the history does not put a night back under "Carry on".
    return before ? [{ before, after: revise(before, { data: night, resume: before.resume && resume }) }] : [];
  });
  const saved = steps.map(({ after }) => after);
  await commitEntries(saved);
  offerUndo(done, async () => {
    if (await haveChanged(saved)) return words(historyErrorText).changedSince;
    await commitEntries(steps.map(({ before, after }) => revise(after, before)));
    onUndone?.();
    return words(recoveryText).undone;
  });
}

export async function deleteNight(archive: Archive, id: string, done: string): Promise<void> {
  const night = archive.entries.get(id);
  await moveToBin(night ? [night] : []);
  offerToPutBack(done, [id]);
}

export async function deleteGame(archive: Archive, id: string, place: Place, done: string): Promise<void> {
  const [{ change, game }, night] = [archive.history.removeGame(id, place), archive.entries.get(id)];
  if (!night || !change.night) return deleteNight(archive, id, done);
  const [rest, binned] = withoutGame(night, { data: change.night, resume: night.resume && change.resume }, game);
  await commitEntries([rest, binned]);
  offerToPutBack(done, [binned.id]);
}

/** Offers to take out the nights that have just been added. */
export function offerToRemove(added: readonly Entry[], games: number): void {
  const t = words(historyText);
  offerUndo(t.added(games), async () => {
    if (await haveChanged(added)) return words(historyErrorText).changedSince;
    await moveToBin(added, true);
    return t.binned(games);
  });
}

/** Why an edit was refused, by Rust or by the storage. */
export function failureText(error: unknown): string {
  const t = words(historyErrorText);
  if (!isRefusal<NightError>(error)) return whyNotStored(error);
  if (error.code === "handicap-too-high") return t.badHandicap(error.details.limit);
  if (error.code === "repeated-name") return t.repeatedName(bowlerName(error.details.name));
  if (error.code === "score-too-high") return t.badScore(historyOptions().highestScore);
  if (error.code === "invalid-night-date") return t.badDate;
  return error.code === "name-too-long" ? t.longName : t.changedElsewhere;
}

/** An edit made since, at the lane or in another tab, is worth more than an undo. */
export async function haveChanged(stored: readonly Entry[]): Promise<boolean> {
  const { entries } = await loadArchive();
  return stored.some((entry) => {
    const current = entries.get(entry.id);
    return current === undefined || !descendsFrom(entry, current);
  });
}
