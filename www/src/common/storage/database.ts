import { type AppRules, appRules } from "../app-rules/load.ts";
import type { Tally } from "../app-rules/rules.ts";
import { BIN, ENTRIES, inTransaction, type Transaction } from "./connection.ts";
import { descendsFrom, type Entry, isEntry, isSame, type Kind, newId, originalId } from "./entry.ts";

/** The entries of one kind, those that can be resumed, those with rivals, the bin, or all of these. */
export type Selection = Kind | "resume" | "rivals" | "bin" | "everything";

export interface Merged {
  /** The entries that changed, as they are now stored. */
  changed: Entry[];
  /** The ids of copies that have become part of another entry. */
  absorbed: string[];
  /** The ids of damaged entries that were moved out of the way. */
  displaced: string[];
  /** Only where Rust was asked. */
  tally?: Tally;
}

export function readOne(id: string): Promise<unknown> {
  return inTransaction("readonly", (transaction) => find(transaction, id));
}

export function readAll(which: Selection): Promise<unknown[]> {
  return inTransaction("readonly", (transaction) => select(transaction, which));
}

/** The ids of the entries outside the bin. */
export function readIds(): Promise<IDBValidKey[]> {
  return inTransaction("readonly", (transaction) => transaction.objectStore(ENTRIES).getAllKeys());
}

/**
 * Stores the entries, all or nothing. Rust merges them with what is there, unless each simply
 * follows the stored one. With `among`, Rust goes over all of those entries too.
 */
export async function merge(offered: readonly unknown[], among?: Selection, rules?: AppRules): Promise<Merged> {
  const result = await inTransaction("readwrite", async (transaction) => {
    const entries = offered.filter(isEntry);
    const held = await (among
      ? select(transaction, among)
      : Promise.all(entries.map(({ id }) => find(transaction, originalId(id)))));
    const merged: Merged | null = rules
      ? JSON.parse(rules.mergeEntries(JSON.stringify(held), JSON.stringify(entries), Date.now()))
      : fastForward(entries, held);
    if (merged) await apply(transaction, merged, held);
    return merged;
  });
  return result ?? merge(offered, among, await appRules());
}

/** Takes entries out as if they had never been stored, unless they have changed since. */
export function withdraw(entries: readonly Entry[]): Promise<unknown> {
  return inTransaction("readwrite", (transaction) => {
    const store = transaction.objectStore(ENTRIES);
    const withdrawOne = async (entry: Entry): Promise<void> => {
      const stored: unknown = await store.get(entry.id);
      if (isEntry(stored) && descendsFrom(entry, stored)) await store.delete(entry.id);
    };
    return Promise.all(entries.map(withdrawOne));
  });
}

function fastForward(entries: readonly Entry[], held: readonly unknown[]): Merged | null {
  const follows = (entry: Entry, stored: unknown): boolean =>
    stored === undefined ||
    (isEntry(stored) &&
      !stored.rivals &&
      descendsFrom(entry, stored) &&
      (!descendsFrom(stored, entry) || isSame(entry, stored)));
  const isPlain =
    new Set(entries.map(({ id }) => id)).size === entries.length &&
    entries.every((entry, index) => !entry.rivals && entry.id === originalId(entry.id) && follows(entry, held[index]));
  return isPlain ? { changed: [...entries], absorbed: [], displaced: [] } : null;
}

function apply(transaction: Transaction<"readwrite">, merged: Merged, held: readonly unknown[]): Promise<unknown> {
  const [entries, bin] = [transaction.objectStore(ENTRIES), transaction.objectStore(BIN)];
  const before = new Map<string, Partial<Entry>>(held.map((value) => [Object(value).id, Object(value)]));
  const storeOf = (entry?: Partial<Entry>): typeof entries => (entry?.deleted === undefined ? entries : bin);
  const put = async (entry: Entry): Promise<unknown> => {
    const old = before.get(entry.id);
    if (old && storeOf(old) !== storeOf(entry)) await storeOf(old).delete(entry.id);
    return storeOf(entry).put(entry);
  };
  return Promise.all([
    ...merged.displaced.map(async (id) => entries.put({ ...before.get(id), id: newId() })),
    ...merged.absorbed.map(async (id) => entries.delete(id)),
    ...merged.changed.map(put),
  ]);
}

async function find(transaction: Transaction<IDBTransactionMode>, id: string): Promise<unknown> {
  return (await transaction.objectStore(ENTRIES).get(id)) ?? transaction.objectStore(BIN).get(id);
}

async function select(transaction: Transaction<IDBTransactionMode>, which: Selection): Promise<unknown[]> {
  const entries = transaction.objectStore(ENTRIES);
  if (which === "everything") return [...(await entries.getAll()), ...(await select(transaction, "bin"))];
  if (which === "bin") return transaction.objectStore(BIN).getAll();
  return which === "resume" || which === "rivals" ? entries.index(which).getAll() : entries.index("kind").getAll(which);
}
