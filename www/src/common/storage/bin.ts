import { appRules } from "../app-rules/load.ts";
import { deleted, putBack } from "./choices.ts";
import { type Entry, WRITER } from "./entry.ts";
import { commitEntries, loadEntry } from "./store.ts";

/** Entries that go together have one time, by which the bin lists them as one. */
export function moveToBin(entries: readonly Entry[], undone?: true): Promise<unknown> {
  const now = Date.now();
  return commitEntries(entries.flatMap((entry) => deleted(entry, WRITER, now)).map((entry) => ({ ...entry, undone })));
}

/** Puts back those that are still in the bin, all or nothing, and says what stopped it. */
export async function takeFromBin(ids: readonly string[]): Promise<"erased" | "chooseFirst" | null> {
  const [rules, found] = await Promise.all([appRules(), Promise.all(ids.map(loadEntry))]);
  const binned = found.flatMap((entry) => (entry?.deleted === undefined ? [] : entry));
  if (found.includes(null) || binned.some(({ data }) => data === null)) return "erased";
  const nights = await Promise.all(binned.map(({ from }) => (from ? loadEntry(from.id) : null)));
  const changes = binned.map((entry, index) => putBack(entry, nights[index] ?? null, rules));
  if (changes.some(({ length }) => length === 0)) return "chooseFirst";
  await commitEntries(changes.flat());
  return null;
}
