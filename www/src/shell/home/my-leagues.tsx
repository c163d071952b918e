import type { VNode } from "preact";
import { followedLeagues } from "../../bowling/season/members/followed.ts";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { href } from "../../common/route.ts";
import { homeText } from "./words.ts";

/** The leagues in which this device's owner has found their name: the latest season of each. */
export function MyLeagues(): VNode | null {
  const t = words(homeText);
  const leagues = Object.entries(useObservable(followedLeagues))
    .flatMap(([key, league]) => (league?.me && league.shared?.season ? { key, me: league.me, ...league.shared } : []))
    .sort(
      (one, other) =>
        (other.season.weeks?.[0]?.date ?? "").localeCompare(one.season.weeks?.[0]?.date ?? "") || other.sent - one.sent,
    )
    .filter(({ season }, place, all) => all.findIndex((other) => other.season.name === season.name) === place);
  if (leagues.length === 0) return null;
  return (
    <section class="home-unfinished">
      <h2>{t.myLeague}</h2>
      <ul class="plain-list">
        {leagues.map(({ key, me, season }) => (
          <li key={key}>
            <a href={href("league", key)}>
              <strong>
                <bdi>{season.name || t.myLeague}</bdi>
              </strong>
              <span class="muted small">
                <bdi>{me}</bdi>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
