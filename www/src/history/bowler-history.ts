import { loadArchive } from "./archive.ts";
import type { BowlerPast, Rules } from "./rules.ts";

/** A bowler's average and the balls of their recent complete games, under these rules. */
export async function bowlerHistory(name: string, rules: Rules): Promise<BowlerPast> {
  return (await loadArchive()).history.bowlerPast(name, rules);
}
