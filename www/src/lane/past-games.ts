import type { Rules } from "../../../js/bowling.ts";
import type { BowlerPast } from "../history/rules.ts";

const NONE: BowlerPast = { average: null, games: [] };

/** A bowler's average and recent games. The history loads only now, and the lane works without it. */
export async function pastGames(name: string, rules: Rules): Promise<BowlerPast> {
  if (name.trim() === "") return NONE;
  const history = await import("../history/bowler-history.ts").catch(() => null);
  return history?.bowlerHistory(name, rules) ?? NONE;
}
