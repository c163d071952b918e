import "./outlook.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { scoreTables } from "../../../../../js/night/score-tables.ts";
import { nightRecap, type Outlook } from "../../../common/app-rules/rules.ts";
import { Tables } from "../../recap/tables.tsx";
import { reportWording } from "../../recap/wording.ts";
import type { NightProps } from "../followed-night.tsx";
import { Celebration } from "./celebration.tsx";
import { Pace } from "./pace.tsx";
import { useOutlook } from "./use-outlook.ts";
import { recordsOf } from "./words.ts";

export { Standing } from "./standing.tsx";

interface Props {
  night: NightProps;
  onOutlook(outlook: Outlook | null): void;
}

/** What goes with the cards once a night has begun: a lone bowler's pace, the series so far, and celebrations. */
export function Extras({ night, onOutlook }: Props): VNode {
  const { record, view } = night;
  const outlook = useOutlook(night);
  const isAlone = view.lines.length === 1;
  const showsSeries = view.games.length > 1 && (isAlone || view.isOver);
  const tables = useMemo(() => showsSeries && scoreTables(nightRecap(JSON.stringify(record)), reportWording()), [view]);
  useLayoutEffect(() => onOutlook(isAlone ? null : outlook), [isAlone || outlook]);

  return (
    <>
      {outlook?.pace && (
        <Pace pace={outlook.pace} records={isAlone ? recordsOf(outlook, 0) : []} isOver={view.isOver} />
      )}
      {tables && (
        <div class="lane-series">
          <Tables tables={tables} />
        </div>
      )}
      <Celebration view={view} outlook={outlook} />
    </>
  );
}
