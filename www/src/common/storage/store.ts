import { observable } from "../observable.ts";
import { type Merged, merge, readAll, readOne } from "./database.ts";
import { type Entry, isEntry, type Kind, WRITER } from "./entry.ts";
import { readLocal, writeLocal } from "./local.ts";
import { stopsSaving, storageTrouble, troubleOf } from "./trouble.ts";

/** The ids that last changed, in this tab or another. */
export const changedIds = observable<readonly string[]>([]);
/** The last entry that had to be stored as a copy, because another tab had changed it too. */
export const lastCopy = observable<{ of: string; id: string } | null>(null);

const JOURNAL = "journal:";
/** Entries on their way to the database, or refused by it. Play goes on from these. */
const unsaved = new Map<string, Entry>();
const otherTabs = new BroadcastChannel("pins-and-paws");
otherTabs.onmessage = (event: MessageEvent<string[]>) => changedIds.set(event.data);

let askedToPersist = false;
let lastWrite: Promise<unknown> = recoverJournals();

/** Saves during play. It never fails: what the database refuses is kept in memory and tried again. */
export async function keepEntry(entry: Entry): Promise<void> {
  unsaved.set(entry.id, entry);
  askToPersist();
  await inTurn(flush);
}

/** Saves and removes many entries, all or nothing. It rejects if the database refuses; see `troubleOf`. */
export function commitEntries(saved: readonly Entry[], removed: readonly Entry[] = []): Promise<Merged[]> {
  askToPersist();
  return inTurn(async () => {
    const merged = await merge(saved, removed);
    for (const { id } of [...saved, ...removed]) unsaved.delete(id);
    announce([...merged.map(({ entry }) => entry), ...removed]);
    return merged;
  });
}

export async function loadEntry(id: string): Promise<Entry | null> {
  const stored = unsaved.has(id) ? null : await afterWrites(() => readOne(id), null);
  return unsaved.get(id) ?? (isEntry(stored) ? stored : null);
}

/** The entries of one kind, or those that can be resumed, newest first. */
export async function listEntries(which: Kind | "resumable"): Promise<Entry[]> {
  const wanted = (entry: Entry): boolean => (which === "resumable" ? entry.resume !== null : entry.kind === which);
  const values = await listValues(which);
  const entries = values.filter(isEntry);
  if (entries.length < values.length && storageTrouble.get() === null) storageTrouble.set("damaged");
  return entries.filter(wanted).sort((a, b) => b.updated - a.updated);
}

/** Whatever is stored or waiting to be, readable or not. */
export async function listValues(which: Kind | "resumable" | "everything"): Promise<unknown[]> {
  const stored = await afterWrites(() => readAll(which), []);
  return [...stored.filter((value) => !(isEntry(value) && unsaved.has(value.id))), ...unsaved.values()];
}

/** Asked with the first save, since Firefox puts the question to the person. */
function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist().catch(() => {});
  askedToPersist = true;
}

function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
  const written = lastWrite.then(write);
  lastWrite = written.catch(() => {});
  return written;
}

async function afterWrites<Result>(read: () => Promise<Result>, fallback: Result): Promise<Result> {
  await lastWrite;
  try {
    return await read();
  } catch (error) {
    storageTrouble.set(troubleOf(error));
    return fallback;
  }
}

async function flush(): Promise<void> {
  const batch = [...unsaved.values()];
  if (batch.length === 0) return;
  try {
    const merged = await merge(batch, []);
    for (const [index, entry] of batch.entries()) {
      if (unsaved.get(entry.id) === entry) unsaved.delete(entry.id);
      const id = merged[index]?.entry.id ?? entry.id;
      if (id !== entry.id) lastCopy.set({ of: entry.id, id });
    }
    if (stopsSaving(storageTrouble.get())) storageTrouble.set(null);
    if (unsaved.size === 0) writeLocal(JOURNAL + WRITER, null);
    announce(merged.map(({ entry }) => entry));
  } catch (error) {
    storageTrouble.set(troubleOf(error));
  }
}

function announce(entries: readonly Entry[]): void {
  const ids = entries.map(({ id }) => id);
  otherTabs.postMessage(ids);
  changedIds.set(ids);
}

// A page that closes abandons its transactions, so what is still on its way is left in a journal.
for (const leaving of ["pagehide", "visibilitychange"]) {
  addEventListener(leaving, () => writeLocal(JOURNAL + WRITER, unsaved.size > 0 ? [...unsaved.values()] : null));
}

async function recoverJournals(): Promise<void> {
  for (const [writer, journal] of Object.entries(readLocal(JOURNAL))) {
    const entries = Array.isArray(journal) ? journal.filter(isEntry) : [];
    try {
      await merge(entries, []);
    } catch (error) {
      for (const entry of entries) unsaved.set(entry.id, entry);
      storageTrouble.set(troubleOf(error));
    }
    writeLocal(JOURNAL + writer, null);
  }
}
