import { useEffect, useState } from "preact/hooks";
import type { Outlook, Profile } from "../history/rules.ts";
import { type History, loadHistory } from "./history.ts";
import type { OpenNight } from "./use-night.ts";

/** The outlook of a contest that is under way. It follows each ball after that has been drawn. */
export function useOutlook({ record, view }: OpenNight): Outlook | null {
  const { rules, bowlers } = view.lineUp;
  const names = bowlers.map(({ name }) => name);
  const isContest = bowlers.length > 1 && view.turn !== null;
  const wanted = isContest && view.bowlers.some(({ card }) => card?.balls.length);
  const contest = JSON.stringify([view.game, rules, names]);
  const [history, setHistory] = useState<History | null>(null);
  const [known, setKnown] = useState<{ contest: string; profiles: Profile[] } | null>(null);
  const [shown, setShown] = useState<{ contest: string; outlook: Outlook } | null>(null);

  useEffect(() => {
    if (isContest && history === null) void loadHistory().then(setHistory);
  }, [view]);

  useEffect(() => {
    if (!wanted) return;
    let current = true;
    void history?.bowlerPasts(names, rules).then((pasts) => {
      if (current && pasts) setKnown({ contest, profiles: pasts.map(({ profile }) => profile) });
    });
    return () => {
      current = false;
    };
  }, [wanted, contest, history]);

  useEffect(() => {
    // Chances that ignore the bowlers' form would mislead.
    if (!wanted || history === null || known?.contest !== contest) return;
    const { profiles } = known;
    const timer = setTimeout(() =>
      setShown({ contest, outlook: history.nightOutlook(JSON.stringify(record), view.game, profiles) }),
    );
    return () => clearTimeout(timer);
  }, [view, known, history]);

  return wanted && shown?.contest === contest ? shown.outlook : null;
}
