// Getting writes into the database: one transaction at a time, each merging with what another tab has stored.

import type { Row, Writes } from "../app-rules/rules.ts";
import { inTransaction, RECORDS, type Transaction } from "./connection.ts";
import { readRows, takeEarlierEntries } from "./database.ts";
import { isSame, newId } from "./entry.ts";
import { readLocal, writeLocal } from "./local.ts";
import { changedIds, forget, loadRecords, records, rowTexts, takeRow, WRITER } from "./memory.ts";
import { stopsSaving, storageTrouble, troubleOf } from "./trouble.ts";

export interface Job {
  signal: AbortSignal;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress(share: number): void;
}

const JOURNAL = "journal:";
const PUZZLES_SETTING = "preference:jungle-puzzles";
const ROWS_AT_ONCE = 500;

export const otherTabs = new BroadcastChannel("pins-and-paws");
otherTabs.onmessage = (event: MessageEvent<string[]>) => changedIds.set(event.data);

let ownIds: readonly string[] = [];

/** Whether this page stored the last change, so that it is in memory and need not be read back. */
export function isOwnChange(): boolean {
  return changedIds.get() === ownIds;
}

/** The ids with writes that the database lacks, each with a count that rises as it is written. */
export const unsaved = new Map<string, number>();
/** The ids of what an earlier release stored, while the database refuses what they became. */
export const unmigrated = new Set<string>();
let writeCount = 0;
let lastTurn: Promise<unknown> = Promise.resolve();

export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = lastTurn.then(work);
  lastTurn = done.catch(() => {});
  return done;
}

/** Takes writes in at once, and says whether they could be stored. What is refused is tried again. */
export function keepWrites(writes: Writes): Promise<boolean> {
  const ids = writes.ids();
  records().apply(writes);
  noteUnsaved(ids);
  return inTurn(flush);
}

/** Stores writes, all or nothing. It rejects if the database refuses; see `troubleOf`. */
export function commitWrites(writes: Writes, job?: Job): Promise<void> {
  return inTurn(async () => {
    await flush();
    const ids = writes.ids();
    const rows = await inTransaction("readwrite", (transaction) => putRows(transaction, ids, writes, job), job?.signal);
    records().apply(writes);
    forget(ids);
    announce(rows);
  });
}

export async function flush(): Promise<boolean> {
  const batch = new Map(unsaved);
  if (batch.size === 0) return true;
  try {
    const rows = await inTransaction("readwrite", (transaction) => putRows(transaction, [...batch.keys()]));
    for (const [id, count] of batch) if (unsaved.get(id) === count) unsaved.delete(id);
    if (unsaved.size === 0) writeJournal();
    if (stopsSaving(storageTrouble.get())) storageTrouble.set(null);
    announce(rows);
    return true;
  } catch (error) {
    writeJournal();
    storageTrouble.set(troubleOf(error));
    changedIds.set([...batch.keys()]);
    return false;
  }
}

/** Moves what an earlier release stored into records. It is one transaction, so an interruption loses nothing. */
export async function migrate(): Promise<void> {
  const store = await loadRecords();
  const move = async (transaction: Transaction<"readwrite">): Promise<Row[]> => {
    const ids = (await takeEarlierEntries(transaction)).flatMap((entry) => store.receive(JSON.stringify(entry)));
    for (const id of ids) unmigrated.add(id);
    forget(ids);
    return putRows(transaction, [...unmigrated]);
  };
  try {
    for (const { id, text } of await inTransaction("readwrite", move)) rowTexts.set(id, text);
    if ([...unmigrated].some((id) => id.startsWith("unreadable-"))) storageTrouble.set("damaged");
    unmigrated.clear();
  } catch (error) {
    storageTrouble.set(troubleOf(error));
    if (unmigrated.size === 0) throw error;
  }
}

/** Takes in what other pages, of any release, could not store. Each journal stays until all of it is stored. */
export async function takeJournals(): Promise<void> {
  const left = Object.entries(readLocal(JOURNAL)).filter(([writer]) => writer !== WRITER);
  const puzzles = readLocal(PUZZLES_SETTING)[""];
  if (left.length === 0 && !puzzles) return;
  const store = await loadRecords();
  const items = left.flatMap(([, journal]) => (Array.isArray(journal) ? journal : []));
  noteUnsaved(items.flatMap((item) => store.receive(JSON.stringify(item))));
  noteUnsaved(store.receiveSettings(JSON.stringify({ "jungle-puzzles": puzzles })));
  if (!(await flush())) return;
  for (const [key, value] of [
    ...left.map(([writer, journal]) => [JOURNAL + writer, journal]),
    [PUZZLES_SETTING, puzzles],
  ]) {
    // Its writer may be a tab that is still open, and that has added to it.
    if (isSame(readLocal(String(key))[""], value)) writeLocal(String(key), null);
  }
}

function noteUnsaved(ids: readonly string[]): void {
  for (const id of ids) unsaved.set(id, ++writeCount);
  forget(ids);
}

function writeJournal(): void {
  const own = [...unsaved.keys()].map((id) => JSON.parse(records().row(id).text));
  writeLocal(JOURNAL + WRITER, own.length > 0 ? own : null);
}

// A page that closes abandons its transactions.
for (const leaving of ["pagehide", "visibilitychange"]) addEventListener(leaving, writeJournal);

async function putRows(
  transaction: Transaction<"readwrite">,
  ids: string[],
  writes?: Writes,
  job?: Job,
): Promise<Row[]> {
  const [table, written]: [ReturnType<typeof transaction.objectStore>, Row[]] = [transaction.objectStore(RECORDS), []];
  for (let done = 0; done < ids.length; done += ROWS_AT_ONCE) {
    const some = ids.slice(done, done + ROWS_AT_ONCE);
    const damaged = (await readRows(transaction, { ids: some })).filter((row) => !takeRow(row));
    const rows = some.map((id) => (writes ? records().rowWith(id, writes) : records().row(id)));
    const moved = damaged.map((row) => ({ ...row, id: newId() }));
    await Promise.all([...moved, ...rows].map(async (row) => table.put(row)));
    written.push(...rows);
    job?.signal.throwIfAborted();
    job?.onProgress(written.length / ids.length);
  }
  return written;
}

function announce(rows: readonly Row[]): void {
  for (const { id, text } of rows) rowTexts.set(id, text);
  const ids = rows.map(({ id }) => id);
  if (ids.length === 0) return;
  ownIds = ids;
  otherTabs.postMessage(ids);
  changedIds.set(ids);
}
