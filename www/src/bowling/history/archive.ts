import { BowlingHistory, tournamentOf } from "../../common/app-rules/rules.ts";
import { changedIds, changesEverything, records } from "../../common/storage/memory.ts";
import { inSlices, readForEditing } from "../../common/storage/store.ts";
import { isRefusal } from "../../common/wasm/refusal.ts";

/** The stored nights, and the games of the leagues. Each load gives a new object around the same `history`. */
export interface Archive {
  history: BowlingHistory;
  /** How many nights could not be opened. They stay in storage as they are. */
  unreadable: { damaged: number; newer: number };
}

/** Past this many changed nights, reading them all at once is quicker than reading each. */
const FEW_CHANGES = 40;

let history: BowlingHistory | undefined;
const refused = new Map<string, "damaged" | "newer">();
let stale: Set<string> | "all" = "all";
let lastLoad: Promise<unknown> = Promise.resolve();

changedIds.subscribe(() => {
  if (stale !== "all") stale = new Set([...stale, ...changedIds.get()]);
  if (stale !== "all" && (stale.size > FEW_CHANGES || changesEverything([...stale]))) stale = "all";
});

/** Reads only what has changed since the last call. */
export function loadArchive(): Promise<Archive> {
  const loaded = lastLoad.then(async () => {
    const changed = stale;
    stale = new Set();
    const ids = await readForEditing(
      changed === "all" ? { tags: ["night", "season", "tournament"] } : { ids: [...changed] },
    );
    const shown = changed === "all" || history === undefined ? new BowlingHistory() : history;
    if (changed === "all") refused.clear();
    // A game from a tournament's lane takes the place of one that was typed.
    const touched = changed === "all" ? [] : [...changed].flatMap((id) => [id, tournamentOf(id)?.[0] ?? id]);
    await inSlices(new Set([...ids, ...touched]), (id) => show(shown, id));
    // A row that is torn is no record at all.
    for (const id of ids) if (!records().has(id)) refused.set(id, "damaged");
    history = shown;
    const newer = [...refused.values()].filter((why) => why === "newer").length;
    return { history, unreadable: { newer, damaged: refused.size - newer } };
  });
  lastLoad = loaded.catch(() => {
    stale = "all";
  });
  return loaded;
}

function show(shown: BowlingHistory, id: string): void {
  refused.delete(id);
  try {
    records().showIn(shown, id);
  } catch (error) {
    refused.set(id, isRefusal(error) && error.code === "newer-version" ? "newer" : "damaged");
  }
}
