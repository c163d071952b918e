import type { SavedSeason } from "../../../common/app-rules/rules.ts";
import { href } from "../../../common/route.ts";
import { newEntry } from "../../../common/storage/entry.ts";
import { addEntry, askToPersist } from "../../../common/storage/store.ts";

/** Stores a new season, and has `open` show one of its tabs. */
export async function keepNewSeason(data: SavedSeason, open: (address: string) => void, tab = "sheet"): Promise<void> {
  const entry = newEntry("season", { data, resume: null });
  askToPersist(true);
  const kept = addEntry(entry);
  open(href("season", entry.id, tab));
  await kept;
}
