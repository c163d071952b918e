import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { SharedCardScreen } from "../bowling/lane/shared-card-screen.tsx";
import { SharedNightScreen } from "../bowling/recap/shared-night-screen.tsx";
import { SharedLeagueScreen } from "../bowling/season/members/league-screen.tsx";
import { SeasonOffers } from "../bowling/season/season-offers.tsx";
import { LaneOffer } from "../bowling/tournament/lane-offer.tsx";
import { SharedLane, SharedTournament } from "../bowling/tournament/shared-screens.tsx";
import { type Link, laneGamesOf, type NightRecord, readLink, tournamentOf } from "../common/app-rules/rules.ts";
import { words } from "../common/language/language.ts";
import type { ScreenProps } from "../common/route.ts";
import { href } from "../common/route.ts";
import { recordProblem, shareText } from "../common/share/words.ts";
import { Screen } from "../common/ui/screen.tsx";
import { Problem } from "../common/ui/states.tsx";
import { appText } from "../common/ui/words.ts";
import { LetterScreen } from "../jungle/lobby/letter-screen.tsx";
import { SharedDeal, SharedMatch } from "../jungle/lobby/shared.tsx";

/** Shows what a link carries. Nothing is stored until the person chooses to keep it, except a league's standings and a friend's move in a match by link. */
export function OpenScreen({ path }: ScreenProps): VNode {
  const text = path.join("/");
  const link = useMemo((): Link | { error: unknown } => {
    try {
      return readLink(text);
    } catch (error) {
      return { error };
    }
  }, [text]);

  if ("scorecard" in link) return <SharedCardScreen key={text} card={link.scorecard} />;
  if ("night" in link || "record" in link) {
    const id: string = "record" in link ? JSON.parse(link.record).id : "";
    const [tournament] = tournamentOf(id) ?? [];
    const offers = (night: NightRecord, keep: () => Promise<string>): VNode =>
      tournament ? (
        <LaneOffer id={tournament} lanes={laneGamesOf(id, JSON.stringify(night))} keep={keep} />
      ) : (
        <SeasonOffers night={night} keep={keep} />
      );
    return <SharedNightScreen key={text} link={link} offers={offers} />;
  }
  if ("tournament" in link) return <SharedTournament key={text} saved={link.tournament} path={path} />;
  if ("lane" in link) return <SharedLane key={text} {...link.lane} />;
  if ("standings" in link) return <SharedLeagueScreen key={text} arrived={link.standings} />;
  if ("letter" in link) return <LetterScreen key={text} letter={link.letter} />;
  if ("deal" in link) return <SharedDeal key={text} {...link.deal} />;
  if ("match" in link) return <SharedMatch key={text} {...link.match} />;
  return (
    <Screen title={words(shareText).badLink} class="narrow">
      <Problem>{recordProblem(link.error)}</Problem>
      <a class="button" href={href()}>
        {words(appText).home}
      </a>
    </Screen>
  );
}
