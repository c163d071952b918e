// Stores an import, and takes it back.

import { words } from "../../../common/language/language.ts";
import { deleted, erased } from "../../../common/storage/choices.ts";
import { type Entry, lastPlayed, newEntry, revise, WRITER } from "../../../common/storage/entry.ts";
import { commitEntries, withdrawEntries } from "../../../common/storage/store.ts";
import { offerUndo } from "../../../common/ui/keeping.tsx";
import { keepingText } from "../../../common/ui/keeping-words.ts";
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
interface Mend {
  before: Entry | undefined;
  after: Entry;
}

export interface Stored {
  added: Entry[];
  mends: Mend[];
}

const NIGHTS_A_WRITE = 500;

/**
 * The mends are stored last and in one write, so a game that moves is never in two nights or in
 * none. If the job is cancelled or fails, the history is put back as it was.
 */
export async function storeImport(
  changes: Import,
  planned: ReadonlyMap<string, Entry>,
  { signal, onProgress }: Job,
): Promise<Stored> {
  // Nights of one day, and those with no date, are listed by this time: it keeps the sheet's order.
  const start = Date.now() - changes.added.length;
  const stored: Stored = { added: [], mends: [] };
  try {
    for (let done = 0; done < changes.added.length; done += NIGHTS_A_WRITE) {
      const batch = changes.added.slice(done, done + NIGHTS_A_WRITE).map(({ id, night }, index) => ({
        ...newEntry("night", { data: night, resume: null }, id),
        updated: start + done + index,
      }));
      stored.added.push(...(await commitEntries(batch)).changed.filter(isLive));
      signal.throwIfAborted();
      onProgress((done + batch.length) / (changes.added.length + changes.mended.length));
    }
    const mends = changes.mended.map((change) => mend(change, planned.get(change.id)));
    const { changed } = await commitEntries(mends.map(({ after }) => after));
    // A new night may have taken the place of a deleted one, and then has that one's edits too.
    const merged = new Map(changed.map((entry) => [entry.id, entry]));
    stored.mends = mends.map(({ before, after }) => ({
      before,
      after: before ? after : (merged.get(after.id) ?? after),
    }));
    signal.throwIfAborted();
  } catch (error) {
    if (stored.mends.length > 0) await commitEntries(stored.mends.map(unmend));
    if (stored.added.length > 0) await withdrawEntries(stored.added);
    throw error;
  }
  return stored;
}

export function offerToUndo({ added, mends }: Stored, { newGames, mendedGames }: ImportPreview): void {
  offerUndo(words(importText).imported(newGames, mendedGames), async () => {
    const written = [...added, ...mends.map(({ after }) => after)];
    if (await haveChanged(written.filter(isLive))) return words(historyErrorText).changedSince;
    const now = Date.now();
    const binned = added.flatMap((entry) => deleted(entry, WRITER, now)).map((entry) => ({ ...entry, undone: true }));
    await commitEntries([...binned, ...mends.map(unmend)]);
    return mends.length > 0 ? words(keepingText).undone : words(historyText).binned(newGames);
  });
}

/** A night whose games have all moved does not go to the bin, from where it would double them. */
function mend({ id, night, resume }: NightChange, before: Entry | undefined): Mend {
  if (before === undefined) return { before, after: newEntry("night", { data: night, resume: null }, id) };
  const after = revise(before, { data: night, resume: before.resume && resume });
  return { before, after: night === null ? erased(after) : { ...after, played: lastPlayed(before) } };
}

function unmend({ before, after }: Mend): Entry {
  if (before === undefined) return { ...erased(revise(after, after)), undone: true };
  const back = { ...revise(after, before), played: lastPlayed(before) };
  return isLive(after) ? back : { ...back, added: back.updated, past: before.past };
}

function isLive(entry: Entry): boolean {
  return entry.deleted === undefined;
}
