import { checkBackupSize, type Tally, type Writes, type WrittenBackup } from "../app-rules/rules.ts";
import { records } from "./memory.ts";
import { adoptPreferences, storedPreferences } from "./preferences.ts";
import { askToPersist, readForEditing } from "./store.ts";
import { commitWrites } from "./writing.ts";

export interface MadeBackup extends WrittenBackup {
  /** If not, the database could not be read, and it holds only what the page has in memory. */
  isWhole: boolean;
}

export async function makeBackup(): Promise<MadeBackup> {
  const isWhole = (await readForEditing("everything").catch(() => null)) !== null;
  return { ...records().backup(JSON.stringify(storedPreferences())), isWhole };
}

/** Merges a backup into what is stored, all or nothing. It rejects if Rust refuses the file, or the database the writes. */
export async function restoreBackup(file: File): Promise<Tally> {
  checkBackupSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  await readForEditing("everything");
  const writes: Writes = records().restore(bytes, Date.now());
  const [tally, preferences]: [Tally, Record<string, unknown>] = JSON.parse(writes.result() ?? "");
  askToPersist();
  await commitWrites(writes);
  adoptPreferences(preferences);
  return tally;
}
