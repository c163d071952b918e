import { useEffect, useState } from "preact/hooks";
import { pastGames } from "./past-games.ts";
import { bowlerProfile, nightOutlook, type Outlook, type Profile } from "./rules.ts";
import type { OpenNight } from "./use-night.ts";

/** The outlook of a contest that is under way. It follows each ball after that has been drawn. */
export function useOutlook({ record, view }: OpenNight): Outlook | null {
  const { rules, bowlers } = view.lineUp;
  const wanted = bowlers.length > 1 && view.turn !== null && view.bowlers.some(({ card }) => card?.balls.length);
  const contest = JSON.stringify([view.game, rules, bowlers.map(({ name }) => name)]);
  const [history, setHistory] = useState<{ contest: string; profiles: Profile[] } | null>(null);
  const [shown, setShown] = useState<{ contest: string; outlook: Outlook } | null>(null);

  useEffect(() => {
    if (!wanted) return;
    let current = true;
    void Promise.all(bowlers.map(({ name }) => pastGames(name, rules))).then((pasts) => {
      if (current) setHistory({ contest, profiles: pasts.map(({ games }) => bowlerProfile(games, rules)) });
    });
    return () => {
      current = false;
    };
  }, [wanted, contest]);

  useEffect(() => {
    if (!wanted) return;
    const profiles = history?.contest === contest ? history.profiles : [];
    const timer = setTimeout(() => setShown({ contest, outlook: nightOutlook(record, view.game, profiles) }));
    return () => clearTimeout(timer);
  }, [view, history]);

  return wanted && shown?.contest === contest ? shown.outlook : null;
}
