import { BowlingHistory } from "../../common/app-rules/rules.ts";
import { descendsFrom, type Entry, isEntry, lastPlayed, originalId } from "../../common/storage/entry.ts";
import { changedIds, listValues, loadEntry } from "../../common/storage/store.ts";
import { isRefusal } from "../../common/wasm/refusal.ts";

/** The stored nights. Each load gives a new object around the same `history`. */
export interface Archive {
  history: BowlingHistory;
  entries: ReadonlyMap<string, Entry>;
  /** How many nights could not be opened. They stay in storage as they are. */
  unreadable: { damaged: number; newer: number };
}

/** Past this many changed nights, reading them all at once is quicker than reading each. */
const FEW_CHANGES = 40;
/** Work stops this often, so that a ball entered meanwhile is drawn in time. */
const SLICE_MS = 8;

let history: BowlingHistory;
const entries = new Map<string, Entry>();
const refused = new Map<string, "damaged" | "newer">();
let malformed = 0;
let stale: Set<string> | "all" = "all";
let lastLoad: Promise<unknown> = Promise.resolve();

changedIds.subscribe(() => {
  if (stale !== "all") stale = new Set([...stale, ...changedIds.get()]);
  if (stale !== "all" && stale.size > FEW_CHANGES) stale = "all";
});

/** Reads only what has changed since the last call. */
export function loadArchive(): Promise<Archive> {
  const loaded = lastLoad.then(async () => {
    history ??= new BowlingHistory();
    const ids = stale;
    stale = new Set();
    if (ids === "all") await loadAll();
    else for (const id of ids) take(id, id === originalId(id) ? await loadEntry(id) : null);
    const newer = [...refused.values()].filter((why) => why === "newer").length;
    return { history, entries, unreadable: { newer, damaged: malformed + refused.size - newer } };
  });
  lastLoad = loaded.catch(() => {
    stale = "all";
  });
  return loaded;
}

async function loadAll(): Promise<void> {
  const values = await listValues("night");
  const stored = values.filter(isEntry);
  const gone = new Set(entries.keys());
  malformed = values.length - stored.length;
  let sliceEnd = performance.now() + SLICE_MS;
  for (const entry of stored) {
    gone.delete(entry.id);
    take(entry.id, entry);
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
  for (const id of gone) take(id, null);
}

function take(id: string, entry: Entry | null): void {
  const held = entries.get(id);
  if (held && entry && isUnchanged(held, entry)) return;
  refused.delete(id);
  if (held) history.remove(id);
  entries.delete(id);
  if (entry?.kind !== "night" || entry.deleted !== undefined) return;
  entries.set(id, entry);
  try {
    history.put(id, lastPlayed(entry), JSON.stringify(entry.data));
  } catch (error) {
    refused.set(id, isRefusal(error) && error.code === "newer-version" ? "newer" : "damaged");
  }
}

function isUnchanged(held: Entry, entry: Entry): boolean {
  const hasRivals = held.rivals !== undefined || entry.rivals !== undefined;
  return held.updated === entry.updated && descendsFrom(held, entry) && !hasRivals && entry.deleted === undefined;
}

/** Unlike a timer, a message is not held back for a few milliseconds. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
