// Entries that are not records yet: a deal or a line-up that nobody has played in, and a first ball that
// came before the store's module did. They outlast a reload.

import { type Entry, type Kind, newEntry } from "./entry.ts";
import { readLocal, writeLocal } from "./local.ts";

const KEY = "unplayed";
const KEPT_UNPLAYED = 5;

export interface Draft extends Entry {
  isPlayed: boolean;
}

/** For where `localStorage` is blocked. */
let own: Draft[] = [];

function stored(): Draft[] {
  const drafts: unknown = readLocal(KEY)[""];
  return (Array.isArray(drafts) ? drafts.map(Object) : [])
    .filter(
      ({ id, kind }) => typeof id === "string" && ["night", "match", "season", "tournament", "puzzles"].includes(kind),
    )
    .map(({ id, kind, data, resume, isPlayed }) => ({
      ...newEntry(kind as Kind, { data, resume: Array.isArray(resume) ? resume.map(String) : null }, id),
      isPlayed: isPlayed === true,
    }));
}

export function allDrafts(): Draft[] {
  return [...own, ...stored().filter(({ id }) => !own.some((draft) => draft.id === id))];
}

export function holdDraft(draft: Draft): void {
  const withIt = (held: Draft[]): Draft[] => {
    const all = [...held.filter(({ id }) => id !== draft.id), draft];
    return all.filter(({ isPlayed }, place) => isPlayed || place >= all.length - KEPT_UNPLAYED);
  };
  own = withIt(own);
  writeLocal(KEY, withIt(stored()));
}

export function dropDraft(id: string): void {
  own = own.filter((draft) => draft.id !== id);
  const before = stored();
  const others = before.filter((draft) => draft.id !== id);
  if (others.length < before.length) writeLocal(KEY, others.length > 0 ? others : null);
}
