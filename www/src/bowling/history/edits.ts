import { words } from "../../common/language/language.ts";
import { route } from "../../common/route.ts";
import { descendsFrom, type Entry, revise } from "../../common/storage/entry.ts";
import { commitEntries, loadEntry } from "../../common/storage/store.ts";
import { troubleOf } from "../../common/storage/trouble.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { isRefusal } from "../../common/wasm/refusal.ts";
import type { Archive } from "./archive.ts";
import { historyErrorText } from "./error-words.ts";
import { historyOptions, type NightChange } from "./rules.ts";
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
    return before ? [{ before, after: night && revise(before, { data: night, resume }) }] : [];
  });
  const saved = steps.flatMap(({ after }) => after ?? []);
  const removed = steps.flatMap(({ before, after }) => (after ? [] : before));
  await commitEntries(saved, removed);
  offerUndo(done, async () => {
    // An edit made since, at the lane or in another tab, is worth more than the undo.
    const current = await Promise.all(saved.map(({ id }) => loadEntry(id)));
    if (saved.some((entry, index) => !isStill(entry, current[index]))) return false;
    await commitEntries(steps.map(({ before, after }) => revise(after ?? before, before)));
    if (route.get()[0] === "history") onUndone?.();
    return true;
  });
}

/** Offers to remove nights that have just been added. */
export function offerToRemove(added: readonly Entry[], done: string): void {
  offerUndo(done, () => commitEntries([], added).then(() => true));
}

/** Why an edit was refused, by Rust or by the storage. */
export function failureText(error: unknown): string {
  const t = words(historyErrorText);
  if (!isRefusal(error)) return t.notStored[troubleOf(error) === "full" ? "full" : "blocked"];
  if (error.code === "score-too-high") return t.badScore(historyOptions().highestScore);
  if (error.code === "invalid-night-date") return t.badDate;
  return error.code === "name-too-long" ? t.longName : t.changedElsewhere;
}

function isStill(entry: Entry, current: Entry | null | undefined): boolean {
  return current != null && descendsFrom(entry, current);
}

function offerUndo(done: string, undo: () => Promise<boolean>): void {
  const t = words(historyText);
  const run = (): void =>
    void undo().then(
      (undone) => showToast(undone ? t.undone : words(historyErrorText).changedSince),
      (error) => showToast(failureText(error), { label: t.undo, run }),
    );
  showToast(done, { label: t.undo, run });
}
