// Stores an import, and takes it back.

import { words } from "../../../common/language/language.ts";
import { deleted, erased } from "../../../common/storage/choices.ts";
import { type Entry, lastPlayed, newEntry, revise, WRITER } from "../../../common/storage/entry.ts";
import { commitEntries, withdrawEntries } from "../../../common/storage/store.ts";
import { offerUndo } from "../../../common/ui/recovery.tsx";
import { recoveryText } from "../../../common/ui/recovery-words.ts";
import { haveChanged } from "../edits.ts";
import { historyErrorText } from "../error-words.ts";
import { historyText } from "../words.ts";
import type { Import, ImportPreview, NightChange } from "./rules.ts";
import { importText } from "./words.ts";

export interface Job {
  signal: AbortSignal;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress(share: number): void;
}

/** A night that is made of games from other nights has no `before`. */
interface Correction {
  before: Entry | undefined;
  after: Entry;
}

export interface Stored {
  added: Entry[];
  corrections: Correction[];
}

const NIGHTS_A_WRITE = 500;

/**
 * The corrections are stored last and in one write, so a game that moves is never in two nights or in
 * none. If the job is cancelled or fails, the history is put back as it was.
 */
export async function storeImport(
  changes: Import,
  planned: ReadonlyMap<string, Entry>,
  { signal, onProgress }: Job,
): Promise<Stored> {
  // Nights of one day, and those with no date, are listed by this time: it keeps the sheet's order.
  const start = Date.now() - changes.added.length;
  const stored: Stored = { added: [], corrections: [] };
  try {
    for (let done = 0; done < changes.added.length; done += NIGHTS_A_WRITE) {
      const batch = changes.added.slice(done, done + NIGHTS_A_WRITE).map(({ id, night }, index) => ({
        ...newEntry("night", { data: night, resume: null }, id),
        updated: start + done + index,
      }));
      stored.added.push(...(await commitEntries(batch)).changed.filter(isLive));
      signal.throwIfAborted();
      onProgress((done + batch.length) / (changes.added.length + changes.corrected.length));
    }
    const corrections = changes.corrected.map((change) => correct(change, planned.get(change.id)));
    const { changed } = await commitEntries(corrections.map(({ after }) => after));
    // A new night may have taken the place of a deleted one, and then has that one's edits too.
    const merged = new Map(changed.map((entry) => [entry.id, entry]));
    stored.corrections = corrections.map(({ before, after }) => ({
      before,
      after: before ? after : (merged.get(after.id) ?? after),
    }));
    signal.throwIfAborted();
  } catch (error) {
    if (stored.corrections.length > 0) await commitEntries(stored.corrections.map(revert));
    if (stored.added.length > 0) await withdrawEntries(stored.added);
    throw error;
  }
  return stored;
}

export function offerToUndo({ added, corrections }: Stored, { newGames, correctedGames }: ImportPreview): void {
  offerUndo(words(importText).imported(newGames, correctedGames), async () => {
    const written = [...added, ...corrections.map(({ after }) => after)];
    if (await haveChanged(written.filter(isLive))) return words(historyErrorText).changedSince;
    const now = Date.now();
    const binned = added.flatMap((entry) => deleted(entry, WRITER, now)).map((entry) => ({ ...entry, undone: true }));
    await commitEntries([...binned, ...corrections.map(revert)]);
    return corrections.length > 0 ? words(recoveryText).undone : words(historyText).binned(newGames);
  });
}

/** A night whose games have all moved does not go to the bin, from where it would double them. */
function correct({ id, night, resume }: NightChange, before: Entry | undefined): Correction {
  if (before === undefined) return { before, after: newEntry("night", { data: night, resume: null }, id) };
  const after = revise(before, { data: night, resume: before.resume && resume });
  return { before, after: night === null ? erased(after) : { ...after, played: lastPlayed(before) } };
}

function revert({ before, after }: Correction): Entry {
  if (before === undefined) return { ...erased(revise(after, after)), undone: true };
  const back = { ...revise(after, before), played: lastPlayed(before) };
  return isLive(after) ? back : { ...back, added: back.updated, past: before.past };
}

function isLive(entry: Entry): boolean {
  return entry.deleted === undefined;
}
