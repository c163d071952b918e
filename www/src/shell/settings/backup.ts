import { checkBackupSize, readBackup, type WrittenBackup, writeBackup } from "../../common/share/records.ts";
import type { Merged } from "../../common/storage/database.ts";
import { isEntry } from "../../common/storage/entry.ts";
import { adoptPreferences, storedPreferences } from "../../common/storage/preferences.ts";
import { commitEntries, listValues } from "../../common/storage/store.ts";

export interface Backup {
  preferences: Record<string, unknown>;
  games: unknown[];
  unreadable: unknown[];
}

export type Restored = Record<Merged["outcome"], number>;

export async function makeBackup(): Promise<WrittenBackup> {
  return writeBackup(JSON.stringify(await listValues("everything")), JSON.stringify(storedPreferences()));
}

export async function openBackup(file: File): Promise<Backup> {
  checkBackupSize(file.size);
  return JSON.parse(readBackup(new Uint8Array(await file.arrayBuffer())));
}

/** Merges a backup into what is stored, all or nothing. */
export async function restoreBackup({ games, unreadable, preferences }: Backup): Promise<Restored> {
  const merged = await commitEntries([...games, ...unreadable].filter(isEntry));
  adoptPreferences(preferences);
  const restored = { added: 0, updated: 0, known: 0, copied: 0 };
  for (const { outcome } of merged) restored[outcome]++;
  return restored;
}
