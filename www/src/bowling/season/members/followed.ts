import type { SharedSeason } from "../../../common/app-rules/rules.ts";
import { localValues } from "../../../common/storage/local-values.ts";

export interface Followed {
  shared: SharedSeason;
  /** The bowler whose device this is. */
  me?: string;
  /** The id of the night that was begun for a match, by its week and team. */
  nights?: Record<string, string>;
}

/** The latest standings of each league that was opened here to be read. The secretary has the original. */
export const followedLeagues = localValues<Followed>("league:");

export function changeFollowed(key: string, part: Partial<Followed>): void {
  const held = followedLeagues.get()[key];
  if (held) followedLeagues.put(key, { ...held, ...part });
}
