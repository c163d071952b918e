// Entries that the database does not hold. Play goes on from these, and they outlast a reload.

import { descendsFrom, type Entry, isEntry, isSame, WRITER } from "./entry.ts";
import { readLocal, writeLocal } from "./local.ts";

const [JOURNAL, UNPLAYED] = ["journal:", "unplayed"];
const KEPT_UNPLAYED = 5;

const entriesIn = (value: unknown): Entry[] => (Array.isArray(value) ? value.filter(isEntry) : []);

/** What earlier pages left unsaved. Each journal stays until all of it has been stored. */
let inherited = readLocal(JOURNAL);
/** On their way to the database, or refused by it. Oldest first. */
let pending = Object.values(inherited)
  .flatMap(entriesIn)
  .sort((a, b) => a.updated - b.updated);
let unplayed: Entry[] = [];

export function pendingEntries(): readonly Entry[] {
  return pending;
}

export function addPending(entry: Entry): void {
  pending = [...pending.filter((earlier) => earlier.id !== entry.id || !descendsFrom(entry, earlier)), entry];
}

/** `stored` is all that was pending when the write began. */
export function notePendingStored(stored: readonly Entry[]): void {
  pending = pending.filter((entry) => !stored.includes(entry));
  const journals = Object.keys(inherited).length > 0 ? readLocal(JOURNAL) : {};
  for (const [writer, journal] of Object.entries(inherited)) {
    // Its writer may be a tab that is still open, and that has added to it.
    if (isSame(journals[writer], journal)) writeLocal(JOURNAL + writer, null);
  }
  inherited = {};
  if (pending.length === 0) writeJournal();
}

export function writeJournal(): void {
  const left = Object.values(inherited).flat();
  const own = pending.filter((entry) => !left.includes(entry));
  writeLocal(JOURNAL + WRITER, own.length > 0 ? own : null);
}

// A page that closes abandons its transactions.
for (const leaving of ["pagehide", "visibilitychange"]) addEventListener(leaving, writeJournal);

/** A deal or a line-up is no game until someone plays in it. Only the last few are remembered. */
export function holdUnplayed(entry: Entry): void {
  const withIt = (held: Entry[]): Entry[] => [...held.filter(({ id }) => id !== entry.id), entry].slice(-KEPT_UNPLAYED);
  unplayed = withIt(unplayed);
  writeLocal(UNPLAYED, withIt(entriesIn(readLocal(UNPLAYED)[""])));
}

export function findUnplayed(id: string): Entry | undefined {
  return [...unplayed, ...entriesIn(readLocal(UNPLAYED)[""])].find((entry) => entry.id === id);
}
