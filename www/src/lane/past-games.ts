import type { Ball, Rules } from "../../../js/bowling.ts";

export interface PastGames {
  average: number | null;
  games: readonly (readonly Ball[])[];
}

const NONE: PastGames = { average: null, games: [] };

/** A bowler's average and recent games. The lane works without them, so a failure counts as none. */
export async function pastGames(name: string, rules: Rules): Promise<PastGames> {
  if (name === "") return NONE;
  try {
    return await (await import("../history/bowler-history.ts")).bowlerHistory(name, rules);
  } catch {
    return NONE;
  }
}
