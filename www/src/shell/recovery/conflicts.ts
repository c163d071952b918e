import type { Conflict } from "../../common/app-rules/rules.ts";
import { records } from "../../common/storage/memory.ts";
import { readForEditing } from "../../common/storage/store.ts";

/** The row of a season or a tournament does not say whether it has a clash. */
export async function readConflicts(): Promise<Conflict[]> {
  await readForEditing({ tags: ["conflict", "season", "tournament"] });
  // What was read earlier may have been settled in another tab.
  await readForEditing({
    ids: records()
      .conflicts()
      .map(({ id }) => id),
  });
  return records().conflicts();
}
