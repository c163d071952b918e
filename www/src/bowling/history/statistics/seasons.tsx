import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import type { Figures, SeasonFigures, SeasonKind } from "../../../common/app-rules/rules.ts";
import { digits, language, words } from "../../../common/language/language.ts";
import { Select } from "../../../common/ui/select.tsx";
import type { Archive } from "../archive.ts";
import { filterOf, type View } from "../view.ts";
import { figure, percent } from "../wording.ts";
import { historyText } from "../words.ts";
import { breakdownText } from "./breakdown-words.ts";
import { Panel } from "./breakdowns.tsx";
import { FigureTable } from "./figure-table.tsx";
import { statisticsText } from "./words.ts";

/** Those that suit each language's calendar, the likeliest first. */
const KINDS = { en: ["winter", "year", "label"], fa: ["solarHijriYear", "winter", "year", "label"] } as const;

export function Seasons({ archive, view, figures }: { archive: Archive; view: View; figures: Figures }): VNode | null {
  const t = words(breakdownText);
  const [asked, setKind] = useState<SeasonKind | null>(null);
  const kinds = KINDS[language()].filter((kind) => figures.seasonKinds.includes(kind));
  const kind = kinds.find((kind) => kind === asked) ?? kinds[0];
  const seasons = useMemo(
    () => (kind ? archive.history.seasons(filterOf(view), figures.rules, kind) : []),
    [figures, kind],
  );
  if (!kind) return null;
  return (
    <Panel title={t.seasons}>
      <Select
        label={t.seasonIs}
        value={kind}
        options={kinds.map((option) => [option, t.kinds[option]])}
        onChange={setKind}
      />
      <Comparison key={kind} kind={kind} seasons={seasons} />
    </Panel>
  );
}

function Comparison({ kind, seasons }: { kind: SeasonKind; seasons: readonly SeasonFigures[] }): VNode {
  const [t, statistics] = [words(breakdownText), words(statisticsText)];
  const name = ({ year, label }: SeasonFigures): string => {
    if (year === null) return label ? isolate(label) : words(historyText).noLabel;
    return kind === "winter" ? t.winter(year) : digits(year);
  };
  const [asked, setAsked] = useState(["", ""]);
  const pair = asked.flatMap(
    (chosen, side) => seasons.find((candidate) => name(candidate) === chosen) ?? seasons.at(side - 2) ?? [],
  );
  const lines: [string, (season: SeasonFigures) => string][] = [
    [statistics.average, ({ stats }) => figure(stats.average)],
    [statistics.games, ({ stats }) => figure(stats.games)],
    [statistics.highGame, ({ stats }) => figure(stats.high)],
    [statistics.highSeries, ({ feats }) => figure(feats.highSeries)],
    [t.gamesOf200, ({ feats }) => figure(feats.gamesOf200)],
    [t.seriesOf600, ({ feats }) => figure(feats.seriesOf600)],
  ];
  if (pair.some(({ stats }) => stats.strikes.tries > 0)) {
    lines.push(
      [statistics.firstBall, ({ stats }) => figure(stats.firstBallAverage)],
      [statistics.strikes, ({ stats }) => percent(stats.strikes)],
      [statistics.spares, ({ stats }) => percent(stats.spares)],
      [statistics.singlePins, ({ stats }) => percent(stats.singlePins)],
    );
  }

  return (
    <>
      {seasons.length > 2 && (
        <div class="history-columns">
          {pair.map((season, side) => (
            <Select
              key={side}
              label={side === 0 ? t.compare : t.compareWith}
              value={season}
              options={seasons.map((candidate) => [candidate, name(candidate)])}
              onChange={(chosen) => setAsked(asked.with(side, name(chosen)))}
            />
          ))}
        </div>
      )}
      <FigureTable head={[t.season, ...pair.map(name)]} rows={lines.map(([line, of]) => [line, ...pair.map(of)])} />
    </>
  );
}
