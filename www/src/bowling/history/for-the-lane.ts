import { loadArchive } from "./archive.ts";
import type { BowlerPast, Rules } from "./rules.ts";

export { nightOutlook } from "./rules.ts";

/** Each bowler's average and recent form under these rules. Null if the history cannot be read. */
export async function bowlerPasts(names: readonly string[], rules: Rules): Promise<BowlerPast[] | null> {
  const archive = await loadArchive().catch(() => null);
  return archive && names.map((name) => archive.history.bowlerPast(name, rules));
}
