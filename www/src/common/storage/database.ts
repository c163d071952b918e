// The rows of the database. Only Rust reads their texts.

import type { Row } from "../app-rules/rules.ts";
import { RECORDS, type Transaction } from "./connection.ts";

/** The rows with one of Rust's tags, those with these ids, or all. */
export type Selection = { tags: string[] } | { ids: readonly string[] } | "everything";

/** What the other records are read with. */
export const LISTS = ["people", "imports"];
const EARLIER_STORES = ["entries", "bin"];

export async function readRows(transaction: Transaction<IDBTransactionMode>, which: Selection): Promise<Row[]> {
  const records = transaction.objectStore(RECORDS);
  if (which === "everything") return records.getAll();
  const found =
    "ids" in which
      ? which.ids.map((id) => records.get(id))
      : which.tags.map((tag) => records.index("tags").getAll(tag));
  return (await Promise.all(found)).flat().filter(Boolean);
}

export async function countRows(transaction: Transaction<"readonly">, tags: readonly string[]): Promise<number> {
  const counts = await Promise.all(tags.map((tag) => transaction.objectStore(RECORDS).index("tags").count(tag)));
  return counts.reduce((sum, count) => sum + count, 0);
}

export async function hasEarlierEntries(transaction: Transaction<"readonly">): Promise<boolean> {
  const counts = earlierStores(transaction).map((name) => transaction.objectStore(name).count());
  return (await Promise.all(counts)).some(Boolean);
}

/** They are gone once the transaction has stored what they became. */
export async function takeEarlierEntries(transaction: Transaction<"readwrite">): Promise<unknown[]> {
  const stores = earlierStores(transaction).map((name) => transaction.objectStore(name));
  const entries = await Promise.all(stores.map((store) => store.getAll()));
  await Promise.all(stores.map((store) => store.clear()));
  return entries.flat();
}

function earlierStores(transaction: Transaction<IDBTransactionMode>): string[] {
  return EARLIER_STORES.filter((name) => transaction.db.objectStoreNames.contains(name));
}
