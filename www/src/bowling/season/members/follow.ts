import { editionOf, type SharedSeason } from "../../../common/app-rules/rules.ts";
import { isSame, newId } from "../../../common/storage/entry.ts";
import { attempt } from "../problems.ts";
import { changeFollowed, followedLeagues } from "./followed.ts";

/** Keeps standings that have arrived, unless later ones of their league are here. */
export function follow(arrived: SharedSeason): { key: string; isOlder: boolean } {
  const text = JSON.stringify(arrived);
  for (const [key, held] of Object.entries(followedLeagues.get())) {
    const edition = attempt(() => editionOf(text, JSON.stringify(held?.shared ?? null))).value ?? "other";
    if (edition === "current") replaceFollowed(key, arrived);
    if (edition !== "other") return { key, isOlder: edition === "older" };
  }
  const key = newId();
  // In the league's next season, its member is the same.
  const earlier = Object.values(followedLeagues.get()).find(
    (held) => held?.me && held.shared?.season?.name === arrived.season.name,
  );
  followedLeagues.put(key, { shared: arrived, me: earlier?.me });
  return { key, isOlder: false };
}

export function replaceFollowed(key: string, arrived: SharedSeason): void {
  const held = followedLeagues.get()[key]?.shared;
  const isAgain = held && isSame(held.season, arrived.season);
  changeFollowed(key, {
    shared: { ...arrived, id: arrived.id || (held?.id ?? ""), sent: Math.max(arrived.sent, isAgain ? held.sent : 0) },
  });
}
