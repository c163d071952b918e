import type { SharedSeason } from "../../../common/app-rules/rules.ts";
import { localValues } from "../../../common/storage/local-values.ts";

export interface Followed {
  shared: SharedSeason;
  /** The bowler whose device this is. */
  me?: string;
  /** The night that was last set up for a match, and its JSON as it was then. */
  night?: { match: string; id: string; made: string };
  /** The last import of each bowler's games, which the next one replaces. */
  imports?: Record<string, { id: string; games: number }>;
}

/** The latest standings of each league that was opened here to be read. The secretary has the original. */
export const followedLeagues = localValues<Followed>("league:");

export function changeFollowed(key: string, part: Partial<Followed>): void {
  const held = followedLeagues.get()[key];
  if (held) followedLeagues.put(key, { ...held, ...part });
}
