import {
  checkBackupSize,
  readBackup,
  type Tally,
  type WrittenBackup,
  writeBackup,
} from "../../common/app-rules/rules.ts";
import { adoptPreferences, storedPreferences } from "../../common/storage/preferences.ts";
import { commitEntries, seenEntries, storedValues } from "../../common/storage/store.ts";
import { pendingEntries } from "../../common/storage/unsaved.ts";

export interface Backup {
  preferences: Record<string, unknown>;
  games: unknown[];
  bin: unknown[];
  unreadable: unknown[];
}

export interface MadeBackup extends WrittenBackup {
  /** If not, the database could not be read, and it holds only what the page has in memory. */
  isWhole: boolean;
}

export async function makeBackup(): Promise<MadeBackup> {
  const unsaved = pendingEntries();
  const stored = await storedValues("everything").catch(() => null);
  const ids = new Set(stored?.map((value) => Object(value).id));
  const inMemory = [...unsaved, ...[...seenEntries.values()].filter(({ id }) => !ids.has(id))];
  const [held, offered, preferences] = [JSON.stringify(stored ?? []), JSON.stringify(inMemory), storedPreferences()];
  return { ...writeBackup(held, offered, JSON.stringify(preferences), Date.now()), isWhole: stored !== null };
}

export async function openBackup(file: File): Promise<Backup> {
  checkBackupSize(file.size);
  return JSON.parse(readBackup(new Uint8Array(await file.arrayBuffer())));
}

/** Merges a backup into what is stored, all or nothing. */
export async function restoreBackup({ games, bin, unreadable, preferences }: Backup): Promise<Tally | undefined> {
  const { tally } = await commitEntries([...games, ...bin, ...unreadable], "everything");
  adoptPreferences(preferences);
  return tally;
}
