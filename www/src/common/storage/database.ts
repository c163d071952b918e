import { type IDBPDatabase, openDB } from "idb";
import { asCopy, descendsFrom, type Entry, isEntry, type Kind } from "./entry.ts";
import { storageTrouble } from "./trouble.ts";

const NAME = "pins-and-paws";
const VERSION = 1;
const ENTRIES = "entries";

/** What became of an entry that was merged in. `entry` is as it is now stored, or as it was offered. */
export interface Merged {
  outcome: "added" | "updated" | "known" | "copied";
  entry: Entry;
}

let connection: Promise<IDBPDatabase> | null = null;

async function database(): Promise<IDBPDatabase> {
  try {
    connection ??= connect();
    return await connection;
  } catch (error) {
    connection = null;
    throw error;
  }
}

function connect(): Promise<IDBPDatabase> {
  const lose = (erased: boolean): void => {
    connection = null;
    if (erased) storageTrouble.set("erased");
  };
  return openDB(NAME, VERSION, {
    upgrade(created) {
      const entries = created.createObjectStore(ENTRIES, { keyPath: "id" });
      entries.createIndex("kind", "kind");
      // Null is no key, so this index holds just the entries that can be resumed.
      entries.createIndex("resume", "resume");
    },
    blocking(_version, newVersion, event) {
      (event.target as IDBDatabase).close();
      lose(newVersion === null);
    },
    terminated: () => lose(true),
  });
}

export async function readOne(id: string): Promise<unknown> {
  return (await database()).get(ENTRIES, id);
}

export async function readAll(which: Kind | "resumable" | "everything"): Promise<unknown[]> {
  const stored = await database();
  if (which === "everything") return stored.getAll(ENTRIES);
  return which === "resumable"
    ? stored.getAllFromIndex(ENTRIES, "resume")
    : stored.getAllFromIndex(ENTRIES, "kind", which);
}

/**
 * Stores the entries and removes the ids, all or nothing. An entry replaces only a version that it
 * grew from; beside any other it is stored as a copy, so no writer's work is ever overwritten.
 */
export async function merge(offered: readonly Entry[], removed: readonly Entry[]): Promise<Merged[]> {
  const transaction = (await database()).transaction(ENTRIES, "readwrite", { durability: "strict" });
  const { store } = transaction;

  async function mergeOne(entry: Entry, copied = false): Promise<Merged> {
    const stored: unknown = await store.get(entry.id);
    if (isEntry(stored) && descendsFrom(stored, entry)) return { outcome: "known", entry };
    if (stored !== undefined && !(isEntry(stored) && descendsFrom(entry, stored))) return mergeOne(asCopy(entry), true);
    await store.put(entry);
    return { outcome: copied ? "copied" : stored === undefined ? "added" : "updated", entry };
  }

  async function removeOne(entry: Entry): Promise<void> {
    const stored: unknown = await store.get(entry.id);
    if (isEntry(stored) && descendsFrom(entry, stored)) await store.delete(entry.id);
  }

  try {
    const merging = Promise.all(offered.map((entry) => mergeOne(entry)));
    const [merged] = await Promise.all([merging, Promise.all(removed.map(removeOne)), transaction.done]);
    return merged;
  } catch (error) {
    // A request that throws at once, rather than failing later, leaves its transaction alive.
    if (transaction.error === null) await Promise.allSettled([(async () => transaction.abort())()]);
    throw error;
  }
}
