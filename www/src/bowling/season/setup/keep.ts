import type { SavedSeason } from "../../../common/app-rules/rules.ts";
import { href } from "../../../common/route.ts";
import { newEntry } from "../../../common/storage/entry.ts";
import { keepEntry } from "../../../common/storage/store.ts";

/** Stores a new season, and has `open` show one of its tabs. */
export async function keepNewSeason(data: SavedSeason, open: (address: string) => void, tab = "sheet"): Promise<void> {
  const entry = newEntry("season", { data, resume: null });
  const kept = keepEntry(entry);
  open(href("season", entry.id, tab));
  await kept;
}
