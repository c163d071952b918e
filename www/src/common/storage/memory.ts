// The records that this page has read or written. Rust holds them.

import { appRules } from "../app-rules/load.ts";
import type { Records, Row, StoreCommand, Writes } from "../app-rules/rules.ts";
import { observable } from "../observable.ts";
import { LISTS } from "./database.ts";
import { type Entry, newId } from "./entry.ts";
import { storageTrouble } from "./trouble.ts";

/** Each loaded page is one writer. */
export const WRITER = newId().slice(0, 10);
/** The ids that last changed, in this tab or another. */
export const changedIds = observable<readonly string[]>([]);
/** The text of each row as it was last read or written, which then need not be parsed again. */
export const rowTexts = new Map<string, string>();

/** An entry stays the same object until it changes. */
const entries = new Map<string, Entry>();
let loaded: Records | undefined;

export async function loadRecords(): Promise<Records> {
  const { Records } = await appRules();
  loaded ??= new Records(WRITER);
  return loaded;
}

export function loadedRecords(): Records | undefined {
  return loaded;
}

/** For code that runs after a read. */
export function records(): Records {
  if (loaded === undefined) throw new Error("The store has not been loaded.");
  return loaded;
}

/** Throws if the commands are refused. */
export function writesOf(commands: StoreCommand | StoreCommand[]): Writes {
  return records().edit(JSON.stringify([commands].flat()), Date.now());
}

/** Says whether the row could be read. */
export function takeRow({ id, text }: Row): boolean {
  if (typeof text === "string" && rowTexts.get(id) === text) return true;
  const hasChanged = records().take(typeof text === "string" ? text : JSON.stringify({ id, text }));
  if (hasChanged) forget([id]);
  if (hasChanged !== undefined) rowTexts.set(id, text);
  else if (storageTrouble.get() === null) storageTrouble.set("damaged");
  return hasChanged !== undefined;
}

/** As it was last read. */
export function heldEntry(id: string): Entry | null {
  const entry = entries.get(id) ?? loaded?.entry(id) ?? null;
  if (entry) entries.set(id, entry);
  return entry;
}

export function remember(entry: Entry): void {
  entries.set(entry.id, entry);
}

export function forget(ids: readonly string[]): void {
  if (changesEverything(ids)) entries.clear();
  for (const id of ids) entries.delete(id);
}

/** A rename, or an import that is undone, may show in any record. */
export function changesEverything(ids: readonly string[]): boolean {
  return LISTS.some((list) => ids.includes(list));
}

export function hasJustChanged(id: string): boolean {
  return changedIds.get().includes(id) || changesEverything(changedIds.get());
}
