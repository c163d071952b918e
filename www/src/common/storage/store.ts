import { appRules } from "../app-rules/load.ts";
import { observable } from "../observable.ts";
import { type Merged, merge, readAll, readIds, readOne, type Selection, withdraw } from "./database.ts";
import { type Entry, isEntry, lastPlayed, originalId } from "./entry.ts";
import { readLocal, writeLocal } from "./local.ts";
import { stopsSaving, storageTrouble, troubleOf } from "./trouble.ts";
import { addPending, findUnplayed, holdUnplayed, notePendingStored, pendingEntries, writeJournal } from "./unsaved.ts";

/** The ids that last changed, in this tab or another. */
export const changedIds = observable<readonly string[]>([]);
/** The last version of each entry that this page has read or stored, for when the database fails. */
export const seenEntries = new Map<string, Entry>();

const TIDIED = "tidied";
const otherTabs = new BroadcastChannel("pins-and-paws");
otherTabs.onmessage = (event: MessageEvent<string[]>) => {
  lastStored = [];
  changedIds.set(event.data);
};

let lastStored: readonly Entry[] = [];
let askedToPersist = false;
let tidying: Promise<unknown> | undefined;
let lastWrite: Promise<unknown> = flush();
addEventListener("visibilitychange", () => document.hidden || inTurn(flush));

/** Saves during play, and says whether it could. What the database refuses is kept, and tried again. */
export async function keepEntry(entry: Entry, isUnplayed = false): Promise<boolean> {
  if (isUnplayed && !seenEntries.has(entry.id)) {
    holdUnplayed(entry);
    otherTabs.postMessage([entry.id]);
    return true;
  }
  addPending(entry);
  seenEntries.set(entry.id, entry);
  askToPersist();
  return inTurn(flush);
}

/** Saves many entries, all or nothing. It rejects if the database refuses; see `troubleOf`. */
export function commitEntries(entries: readonly unknown[], among?: Selection): Promise<Merged> {
  if (entries.length > 0) askToPersist();
  return inTurn(async () => {
    await flush();
    return announce(await merge(entries, among, among && (await appRules())));
  });
}

/** Takes back the part of a job that was stored before the job was cancelled. */
export async function withdrawEntries(entries: readonly Entry[]): Promise<void> {
  await inTurn(() => withdraw(entries));
  announce({ changed: [], absorbed: entries.map(({ id }) => id), displaced: [] });
}

/** Whether the last change was this page storing this very version, which then need not be read back. */
export function wasJustStored(entry: unknown): boolean {
  return lastStored.some((stored) => stored === entry);
}

/** It may be in the bin. Rejects if the database cannot be read and the page holds no version. */
export async function loadEntry(address: string): Promise<Entry | null> {
  const id = originalId(address);
  if (id !== address) await tidy();
  const unsaved = (): Entry | undefined => pendingEntries().findLast((entry) => entry.id === id);
  try {
    const stored = unsaved() ?? (await afterWrites(() => readOne(id)));
    if (isEntry(stored)) seenEntries.set(id, stored);
    return unsaved() ?? (isEntry(stored) ? stored : (findUnplayed(id) ?? null));
  } catch (error) {
    const held = unsaved() ?? seenEntries.get(id) ?? findUnplayed(id);
    if (held === undefined && troubleOf(error) !== "blocked") throw error;
    return held ?? null;
  }
}

/** Whatever is stored, readable or not. Rejects if the database cannot be read. */
export async function storedValues(which: Selection): Promise<unknown[]> {
  const values = await afterWrites(() => readAll(which), []);
  const entries = values.filter(isEntry);
  const isUntidy = ({ id, added }: Entry): boolean => id !== originalId(id) || (!added && !wasTidied);
  const wasTidied = readLocal(TIDIED)[""] === true;
  if (tidying === undefined && entries.some(isUntidy)) return tidy().then(() => storedValues(which));
  for (const entry of entries) seenEntries.set(entry.id, entry);
  return values;
}

/** The same, with what is still waiting to be stored. */
export async function listValues(which: Selection): Promise<unknown[]> {
  await tidying;
  const stored = await storedValues(which);
  const unsaved = new Map(pendingEntries().map((entry) => [entry.id, entry]));
  return [...stored.filter((value) => !unsaved.has(Object(value).id)), ...chosen(which, unsaved.values())];
}

/** Newest first. If the database cannot be read, those that the page holds. */
export async function listEntries(which: Selection): Promise<Entry[]> {
  const values: unknown[] = await listValues(which).catch(() => chosen(which, seenEntries.values()));
  const entries = values.filter(isEntry);
  if (entries.length < values.length && storageTrouble.get() === null) storageTrouble.set("damaged");
  return entries.sort((a, b) => lastPlayed(b) - lastPlayed(a));
}

/** How many nights and matches there are, outside the bin. */
export async function countEntries(): Promise<number> {
  const ids = await afterWrites(readIds, []);
  const isUntidy = ids.some((id) => id !== originalId(String(id))) || (ids.length > 0 && !readLocal(TIDIED)[""]);
  if (tidying === undefined && isUntidy) return tidy().then(countEntries);
  return new Set([...ids, ...pendingEntries().map(({ id }) => id)]).size;
}

function chosen(which: Selection, entries: Iterable<Entry>): Entry[] {
  return [...entries].filter((entry) => {
    if (which === "everything" || entry.deleted !== undefined) return which === "everything" || which === "bin";
    return which === "resume" || which === "rivals" ? entry[which] : entry.kind === which;
  });
}

/** Has Rust fold in the copies that the first release made. Without it, they are only listed twice. */
function tidy(): Promise<unknown> {
  tidying ??= commitEntries([], "everything").then(
    () => writeLocal(TIDIED, true),
    () => {},
  );
  return tidying;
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

/** Where storage is blocked, nothing is stored: `ifBlocked` is then the whole truth. */
async function afterWrites<Result>(read: () => Promise<Result>, ifBlocked?: Result): Promise<Result> {
  await lastWrite;
  try {
    const result = await read();
    if (storageTrouble.get() === "lost") void inTurn(flush).then((saved) => saved && clearTrouble());
    return result;
  } catch (error) {
    storageTrouble.set(troubleOf(error));
    if (ifBlocked === undefined || troubleOf(error) !== "blocked") throw error;
    return ifBlocked;
  }
}

async function flush(): Promise<boolean> {
  const batch = pendingEntries();
  if (batch.length === 0) return true;
  try {
    const merged = await merge(batch);
    notePendingStored(batch);
    clearTrouble();
    announce(merged, batch);
    return true;
  } catch (error) {
    writeJournal();
    storageTrouble.set(troubleOf(error));
    return false;
  }
}

function clearTrouble(): void {
  if (stopsSaving(storageTrouble.get())) storageTrouble.set(null);
}

function announce(merged: Merged, offered: readonly Entry[] = []): Merged {
  for (const id of merged.absorbed) seenEntries.delete(id);
  for (const entry of merged.changed) seenEntries.set(entry.id, entry);
  const ids = [...new Set([...merged.changed, ...offered].map(({ id }) => id)), ...merged.absorbed];
  if (ids.length > 0) {
    lastStored = merged.changed;
    otherTabs.postMessage(ids);
    changedIds.set(ids);
  }
  return merged;
}
