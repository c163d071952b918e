import { type SavedSeason, SeasonEditor } from "../../common/app-rules/rules.ts";
import { changedIds, changesEverything } from "../../common/storage/memory.ts";
import { loadEntry } from "../../common/storage/store.ts";

let held: SeasonEditor | undefined;
/** The nights that Rust has as they are stored. */
const fresh = new Set<string>();

changedIds.subscribe(() => {
  if (changesEverything(changedIds.get())) fresh.clear();
  for (const id of changedIds.get()) fresh.delete(id);
});

export function seasonEditor(): SeasonEditor {
  held ??= new SeasonEditor();
  return held;
}

/** The nights that a stored season counts, and that have yet to be read. The record may be damaged. */
export function staleNights(saved: unknown): string[] {
  const links: unknown = Object(saved).nights;
  const ids = Array.isArray(links) ? (links as SavedSeason["nights"]).map((link) => String(link?.night)) : [];
  return [...new Set(ids)].filter((id) => !fresh.has(id));
}

export async function readNights(ids: readonly string[]): Promise<void> {
  const read = async (id: string): Promise<void> => {
    const entry = await loadEntry(id);
    seasonEditor().putNight(id, JSON.stringify(entry?.kind === "night" && entry.state === "live" ? entry.data : null));
    fresh.add(id);
  };
  await Promise.all(ids.map(read));
}
