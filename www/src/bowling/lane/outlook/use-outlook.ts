import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Forecast, Outlook } from "../../../common/app-rules/rules.ts";
import { useObservable } from "../../../common/observable.ts";
import { isSame } from "../../../common/storage/entry.ts";
import { loadArchive } from "../../history/archive.ts";
import type { NightProps } from "../followed-night.tsx";
import { showsOdds } from "../remembered.ts";

/** Null until the history is read: a guess without it would mislead. */
export function useOutlook({ id, record, view }: NightProps): Outlook | null {
  const withOdds = useObservable(showsOdds);
  const contest = JSON.stringify([withOdds, view.game, view.rules, view.names, view.lines.map(({ bowler }) => bowler)]);
  const [known, setKnown] = useState<{ contest: string; forecast: Forecast } | null>(null);
  const last = useRef<Outlook | null>(null);

  useEffect(() => {
    let current = true;
    loadArchive().then(
      ({ history }) =>
        current && setKnown({ contest, forecast: history.forecast(id, JSON.stringify(record), view.game, withOdds) }),
      () => {},
    );
    return () => {
      current = false;
    };
  }, [contest]);

  return useMemo(() => {
    const outlook = known?.contest === contest ? known.forecast.outlook(JSON.stringify(record), view.game) : null;
    // One that has not changed stays the same object, and draws nothing again.
    if (!isSame(last.current, outlook)) last.current = outlook;
    return last.current;
  }, [view, known, contest]);
}
