// What the user's choices make of entries: deleting, putting back, and settling a conflict.

import type { AppRules } from "../app-rules/load.ts";
import { combined } from "./combine.ts";
import { type Content, type Entry, isSame, isVersion, newEntry, revise, WRITER } from "./entry.ts";

/** What to store when an entry is deleted, with each of its rivals. */
export function deleted(entry: Entry, writer = WRITER, now = Date.now()): Entry[] {
  const [own, ...others] = separated(entry, entry, "delete", writer);
  return [{ ...own, deleted: now }, ...others];
}

/** What to store when a conflict is settled. Choosing a deleted version deletes the game as it stands. */
export function settled(entry: Entry, chosen: Entry, others: "keep" | "delete", writer = WRITER): Entry[] {
  return chosen.deleted ? deleted(entry, writer) : separated(entry, chosen, others, writer);
}

/** `chosen` as the only version, and an entry of its own for each other one. */
function separated(entry: Entry, chosen: Entry, others: "keep" | "delete", writer: string): [Entry, ...Entry[]] {
  const versions = [entry, ...(entry.rivals ?? [])];
  const edits: Entry["edits"] = {};
  for (const [by, count] of versions.flatMap((version) => Object.entries(version.edits)))
    edits[by] = Math.max(edits[by] ?? 0, count);
  const now = Date.now();
  const own = { ...revise({ ...chosen, edits, rivals: undefined }, chosen, writer), deleted: chosen.deleted && now };
  const apart = versions
    .filter((version) => version !== chosen && version.deleted === undefined)
    .map((version) => ({
      // Two devices that settle alike then make the same entry.
      ...newEntry(entry.kind, version, `${entry.id}-${version.writer}-${version.edits[version.writer]}`),
      ...(others === "delete" && { deleted: now, from: { id: entry.id, before: version.data, after: chosen.data } }),
    }));
  return [own, ...apart];
}

/** What to store when one game is deleted from a night that goes on without it. */
export function withoutGame(night: Entry, rest: Content, game: unknown, writer = WRITER): [Entry, Entry] {
  const from = { id: night.id, before: night.data, after: rest.data };
  return [
    revise(night, rest, writer),
    { ...newEntry("night", { data: game, resume: null }), deleted: Date.now(), from },
  ];
}

/**
 * What to store when an entry leaves the bin. A game goes back into its `night` if it still fits
 * there, and a version takes its place. Nothing, if that has versions to choose from first.
 */
export function putBack(binned: Entry, night: Entry | null, rules: AppRules, writer = WRITER): Entry[] {
  const { from, kind } = binned;
  const back = revise(binned, binned, writer);
  const alone = [{ ...back, added: back.updated }];
  if (!from || !night) return alone;
  const holds = (record: unknown, part: unknown): boolean =>
    isSame(combined(rules, kind, null, [record, part]), combined(rules, kind, null, [record, record]));
  if (night.rivals && !isSame(night.data, from.after)) return [];

  const whole = from.after === null ? null : combined(rules, kind, from.after, [night.data, from.before]);
  if (isVersion(binned)) {
    const chosen = { ...revise(night, whole ?? binned, writer), added: night.deleted ? back.updated : night.added };
    if (night.data === null || holds(chosen.data, night.data)) return [chosen, erased(back)];
    const replaced = { id: night.id, before: night.data, after: from.after && chosen.data };
    return [chosen, { ...revise(binned, night, writer), deleted: back.updated, from: replaced }];
  }
  if (!whole) return night.deleted === undefined && holds(night.data, binned.data) ? [erased(back)] : alone;
  if (night.deleted === undefined) {
    return [revise(night, { ...whole, resume: night.resume && whole.resume }, writer), erased(back)];
  }
  // The night comes back with this game alone, and the rest of it takes the game's place in the bin.
  const rest = revise(binned, { data: night.data, resume: null }, writer);
  return [
    { ...revise(night, binned, writer), added: back.updated },
    { ...rest, deleted: night.deleted, from: { id: night.id, before: whole.data, after: binned.data } },
  ];
}

/** All that is kept of an entry that is gone for good, so that an old backup does not bring it back. */
export function erased(entry: Entry): Entry {
  return { ...entry, deleted: entry.deleted ?? entry.updated, data: null, resume: null, past: [], from: undefined };
}
