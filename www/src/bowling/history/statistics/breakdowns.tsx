import type { ComponentChildren, VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import type { Feats, Figures, Results } from "../../../common/app-rules/rules.ts";
import { digits, formatNumber, words } from "../../../common/language/language.ts";
import { detailsText } from "../details-words.ts";
import { addressOf, type View } from "../view.ts";
import { dayName } from "../wording.ts";
import { historyText } from "../words.ts";
import { breakdownText } from "./breakdown-words.ts";
import { AveragesTable, FigureTable } from "./figure-table.tsx";

const MOST_BALLS = 200;

/** The further tables. Each is drawn only if it has something to say. */
export function Breakdowns({ figures, view }: { figures: Figures; view: View }): VNode {
  const t = words(breakdownText);
  const { byGame, balls, feats, results, bowlers } = figures;
  return (
    <>
      {byGame.length > 1 && (
        <Panel title={t.byGame}>
          <AveragesTable heading={t.ofSeries} lines={byGame} name={words(historyText).game} />
        </Panel>
      )}
      {balls.length > 0 && (
        <Panel title={t.byBall}>
          <AveragesTable
            heading={words(detailsText).ball}
            lines={balls.slice(0, MOST_BALLS)}
            name={(ball) => <a href={addressOf({ ...view, ball })}>{isolate(ball)}</a>}
          />
        </Panel>
      )}
      {feats.highSeriesByLength.length > 0 && (
        <Panel title={t.highSeries}>
          <FigureTable
            head={[t.inARow, words(historyText).date, t.pins]}
            rows={feats.highSeriesByLength.map(({ games, date, total }) => [
              words(historyText).games(games),
              dayName(date),
              <strong>{digits(total)}</strong>,
            ])}
          />
        </Panel>
      )}
      <Milestones feats={feats} />
      {bowlers.length === 1 && <WinsAndLosses results={results} />}
    </>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Milestones({ feats: { gamesOf200, seriesOf600, streaks } }: { feats: Feats }): VNode | null {
  const t = words(breakdownText);
  const scores = [[t.gamesOf200, gamesOf200] as const, [t.seriesOf600, seriesOf600] as const];
  const counts = [
    ...(gamesOf200 > 0 ? scores : []),
    ...streaks.map(({ strikes, times }) => [t.streak(strikes), times] as const),
  ];
  if (counts.length === 0) return null;
  return (
    <Panel title={t.milestones}>
      <FigureTable
        head={[t.milestone, t.times]}
        rows={counts.map(([name, times]) => [name, <strong>{formatNumber(times)}</strong>])}
      />
    </Panel>
  );
}

function WinsAndLosses({ results }: { results: Results }): VNode | null {
  const t = words(breakdownText);
  const rows = (["alone", "team"] as const).flatMap((kind) => {
    const counts = [results[kind].won, results[kind].lost, results[kind].tied];
    return counts.some(Boolean) ? [[t.contests[kind], ...counts.map((count) => formatNumber(count))]] : [];
  });
  if (rows.length === 0) return null;
  return (
    <Panel title={t.winsAndLosses}>
      <FigureTable head={[t.gamesBowled, t.won, t.lost, t.tied]} rows={rows} />
      <p class="muted small">{t.winsHelp}</p>
    </Panel>
  );
}
