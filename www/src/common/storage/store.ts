// What screens call to read and change what is stored.

import type { StoreCommand } from "../app-rules/rules.ts";
import { inTransaction } from "./connection.ts";
import { countRows, hasEarlierEntries, LISTS, readRows, type Selection } from "./database.ts";
import { allDrafts, dropDraft, holdDraft } from "./drafts.ts";
import type { Content, Entry, Kind } from "./entry.ts";
import { heldEntry, loadedRecords, loadRecords, remember, takeRow, writesOf } from "./memory.ts";
import { storageTrouble, troubleOf } from "./trouble.ts";
import {
  commitWrites,
  flush,
  inTurn,
  type Job,
  keepWrites,
  migrate,
  otherTabs,
  takeJournals,
  unmigrated,
  unsaved,
} from "./writing.ts";

/** The entries of one kind, those that can be resumed, nights and matches with a conflict, or the bin. */
export type List = Kind | "resume" | "conflict" | "bin";

export interface Outcome {
  /** The id that the command gave, if any. */
  result: string | undefined;
  /** The command that takes it back. */
  undo: StoreCommand;
}

/** Work stops this often, so that a ball entered meanwhile is drawn in time. */
const SLICE_MS = 8;

let isMigrated = false;
let askedToPersist = false;

const catchUp = (): unknown => inTurn(() => takeJournals().then(flush)).catch(() => {});
catchUp();
const draftsStored = storeDrafts();
addEventListener("visibilitychange", () => document.hidden || catchUp());
// A tab of an earlier release can no longer open the database, and writes to its journal.
addEventListener("storage", ({ key, newValue }) => newValue && /journal:|puzzles/.test(key ?? "") && catchUp());

/**
 * Reads rows into memory, and gives their ids with those of any unsaved records. With none, the store's
 * module is not loaded. It rejects if the database cannot be read, unless it is blocked and so holds nothing.
 */
export async function read(which: Selection): Promise<string[]> {
  await draftsStored;
  try {
    await inTurn(async () => {
      if (!isMigrated && (await inTransaction("readonly", hasEarlierEntries))) await migrate();
      isMigrated = true;
    });
    const [rows, lists] = await inTransaction("readonly", (transaction) =>
      Promise.all([readRows(transaction, which), readRows(transaction, { ids: LISTS })]),
    );
    if (storageTrouble.get() === "lost") void inTurn(flush).then((isSaved) => isSaved && storageTrouble.set(null));
    if (rows.length > 0 || loadedRecords()) {
      await loadRecords();
      await inSlices([...lists, ...rows], takeRow);
    }
    return [...new Set([...rows.map(({ id }) => id), ...unsaved.keys(), ...unmigrated])];
  } catch (error) {
    storageTrouble.set(troubleOf(error));
    if (troubleOf(error) !== "blocked") throw error;
    return [...unsaved.keys()];
  }
}

/** The same, for a caller that goes on to use the store. */
export async function readForEditing(which: Selection): Promise<string[]> {
  await loadRecords();
  return read(which);
}

/** It may be in the bin. Rejects if the database cannot be read and the page holds no version. */
export async function loadEntry(address: string): Promise<Entry | null> {
  // The first release gave a second version the id of the first, a dot and a writer.
  const id = address.split(".")[0] || address;
  const held = (): Entry | null => heldEntry(id) ?? allDrafts().find((draft) => draft.id === id) ?? null;
  await read({ ids: [id] }).catch((error) => held() ?? Promise.reject(error));
  return held();
}

/** Latest first. If the database cannot be read, those that the page holds. */
export async function listEntries(list: List): Promise<Entry[]> {
  const ids = await read({ tags: [list] }).catch(() => loadedRecords()?.ids() ?? []);
  const drafts = allDrafts().filter(({ id, isPlayed }) => isPlayed && !ids.includes(id));
  const isListed = ({ state, kind, resume, conflicts }: Entry): boolean =>
    list === "bin"
      ? state === "binned"
      : state === "live" && [kind, resume && "resume", conflicts && "conflict"].includes(list);
  const entries = [...ids.flatMap((id) => heldEntry(id) ?? []), ...drafts];
  return entries.filter(isListed).sort((one, other) => other.changed - one.changed);
}

/** How many nights, leagues, tournaments and matches there are, outside the bin. */
export async function countEntries(): Promise<number> {
  await read({ ids: [] });
  return inTransaction("readonly", (transaction) => countRows(transaction, ["night", "match", "season", "tournament"]));
}

export interface Saving {
  /** As it is now. */
  entry: Entry;
  /** Whether it could be stored. What the database refuses is kept, and tried again. */
  stored: Promise<boolean>;
  undo?: StoreCommand;
}

/** Saves during play. Only what differs from `before` is written, so what another tab has changed since stays. */
export function saveEntry(before: Entry, { data, resume, isUnplayed }: Content & { isUnplayed?: boolean }): Saving {
  const [{ id, kind }, store] = [before, loadedRecords()];
  const entry: Entry = { ...before, data, resume, changed: Date.now(), isOwn: true };
  if (!isUnplayed) askToPersist();
  if (store === undefined || (isUnplayed && !store.has(id))) {
    holdDraft({ ...entry, isPlayed: !isUnplayed });
    otherTabs.postMessage([id]);
    return { entry, stored: isUnplayed ? Promise.resolve(true) : storeDrafts() };
  }
  const isCurrent = (heldEntry(id) ?? before).data === before.data && before.conflicts === 0;
  const writes = writesOf([{ save: { id, kind, before: before.data, after: data } }, { putAway: [id, false] }]);
  const undo = { undo: writes.undo() };
  if (!store.has(id)) dropDraft(id);
  const stored = keepWrites(writes);
  if (isCurrent) remember(entry);
  return { entry: heldEntry(id) ?? entry, stored, undo };
}

/** Stores a new entry. */
export function addEntry(entry: Entry, isUnplayed = false): Promise<boolean> {
  return saveEntry(entry, { ...entry, isUnplayed }).stored;
}

/** Carries out commands on records that have been read, all or nothing. It rejects if Rust or the database refuses. */
export async function commit(commands: StoreCommand | StoreCommand[], job?: Job): Promise<Outcome> {
  const writes = writesOf(commands);
  const outcome = { result: writes.result(), undo: { undo: writes.undo() } };
  askToPersist();
  await commitWrites(writes, job);
  return outcome;
}

/** Stores a game that came in a link, unless it is here already, and gives its id. */
export async function keepFromLink(command: StoreCommand): Promise<string> {
  await readForEditing("everything").catch(loadRecords);
  const writes = writesOf(command);
  const id = writes.result() ?? "";
  await keepWrites(writes);
  return id;
}

/** Firefox puts the question to the person, so it waits for something worth keeping. */
export function askToPersist(isAskedAgain = false): void {
  if (!askedToPersist || isAskedAgain) navigator.storage?.persist().catch(() => {});
  askedToPersist = true;
}

export async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => unknown): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    work(item);
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Unlike a timer, a message is not held back for a few milliseconds. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Without the store's module they stay as drafts, and the next save tries again. */
async function storeDrafts(): Promise<boolean> {
  const played = (): Entry[] => allDrafts().filter(({ isPlayed }) => isPlayed);
  if (played().length === 0 || !(await loadRecords().catch(() => null))) return true;
  const saving = played().map(async (draft) => {
    const writes = writesOf({ save: { id: draft.id, kind: draft.kind, before: null, after: draft.data } });
    const stored = keepWrites(writes);
    dropDraft(draft.id);
    remember(draft);
    return stored;
  });
  return (await Promise.allSettled(saving)).every((saved) => saved.status === "fulfilled" && saved.value);
}
