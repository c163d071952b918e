import { loadArchive } from "./archive.ts";
import type { BowlerPast, Rules } from "./rules.ts";

export { nightOutlook } from "./rules.ts";

/** Each bowler's average and recent form under these rules. */
export async function bowlerPasts(names: readonly string[], rules: Rules): Promise<BowlerPast[]> {
  const { history } = await loadArchive();
  return names.map((name) => history.bowlerPast(name, rules));
}
