import "./statistics.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Figures } from "../../../common/app-rules/rules.ts";
import { formatNumber, words } from "../../../common/language/language.ts";
import { redirect } from "../../../common/route.ts";
import type { Archive } from "../archive.ts";
import { RulesField } from "../fields.tsx";
import { addressOf, filterOf, rulesKey, rulesOf, type View } from "../view.ts";
import { figure } from "../wording.ts";
import { Breakdowns } from "./breakdowns.tsx";
import { Leaves, SpareToPractise } from "./leaves.tsx";
import { RateBars } from "./rate-bars.tsx";
import { Seasons } from "./seasons.tsx";
import { Standings } from "./standings.tsx";
import { TrendChart } from "./trend-chart.tsx";
import { statisticsText } from "./words.ts";

export function Statistics({ archive, view }: { archive: Archive; view: View }): VNode {
  const t = words(statisticsText);
  const figures = useMemo(
    () => archive.history.figures(filterOf(view), rulesOf(view.rules)),
    [archive, addressOf(view)],
  );
  const isOneBowler = figures.bowlers.length === 1;

  return (
    <>
      {figures.ruleSets.length > 1 && (
        <div class="history-rule-sets">
          <RulesField
            label={t.scoredAs}
            among={figures.ruleSets}
            value={figures.rules}
            onChange={(rules) => redirect(addressOf({ ...view, rules: rulesKey(rules) }))}
          />
          <p class="muted small">{t.neverMixed}</p>
        </div>
      )}
      {!isOneBowler && <Standings bowlers={figures.bowlers} view={view} />}
      {!isOneBowler && <h2>{t.together}</h2>}
      <Headlines figures={figures} />
      <div class="history-panels">
        {isOneBowler && figures.practice && <SpareToPractise practice={figures.practice} />}
        {isOneBowler && figures.trend.length > 1 && <TrendChart figures={figures} />}
        {figures.stats.strikes.tries === 0 ? <p class="panel muted">{t.noBalls}</p> : <Rates figures={figures} />}
        {figures.stats.spares.tries > 0 && <Leaves leaves={figures.stats.leaves} />}
      </div>
      <div class="history-breakdowns">
        <Seasons archive={archive} view={view} figures={figures} />
        <Breakdowns figures={figures} view={view} />
      </div>
    </>
  );
}

function Headlines({ figures: { stats, feats, gamesWithBalls } }: { figures: Figures }): VNode {
  const t = words(statisticsText);
  const headlines = [
    [t.average, stats.average],
    [t.games, stats.games],
    [t.highGame, stats.high],
    [t.highSeries, feats.highSeries],
    [t.firstBall, stats.firstBallAverage],
    [t.cleanGames, gamesWithBalls > 0 ? stats.cleanGames : null],
  ] as const;
  return (
    <dl class="history-headlines">
      {headlines.map(([name, value]) => (
        <div key={name} class="panel">
          <dt>{name}</dt>
          <dd>{figure(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Rates({ figures }: { figures: Figures }): VNode {
  const { stats, spareKinds, gamesWithBalls, opensAGame, costOfOpen } = figures;
  const t = words(statisticsText);
  const larger = spareKinds.filter(({ pins }) => pins > 1);
  return (
    <section class="panel stack">
      <h2>{t.rates}</h2>
      <p>
        {t.opens(formatNumber(opensAGame ?? 0, { maximumFractionDigits: 1 }))}{" "}
        {costOfOpen !== null && t.costOfOpen(costOfOpen)}
      </p>
      <RateBars
        rates={[
          [t.strikes, stats.strikes],
          [t.openFrames, stats.openFrames],
          [t.spares, stats.spares],
          [t.singlePins, stats.singlePins],
          ...larger.map(({ pins, orMore, rate }) => [t.kind(pins, orMore), rate] as const),
          [t.splits, stats.splits],
        ]}
      />
      {gamesWithBalls < stats.games && <p class="muted small">{t.fromGamesWithBalls(gamesWithBalls)}</p>}
    </section>
  );
}
