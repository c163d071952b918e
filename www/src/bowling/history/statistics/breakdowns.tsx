import type { ComponentChildren, VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import type { Breakdown, Feats, Figures, Results } from "../../../common/app-rules/rules.ts";
import { digits, formatNumber, words } from "../../../common/language/language.ts";
import { detailsText } from "../details-words.ts";
import { addressOf, type View } from "../view.ts";
import { dayName } from "../wording.ts";
import { historyText } from "../words.ts";
import { breakdownText } from "./breakdown-words.ts";
import { AveragesTable, FigureTable } from "./figure-table.tsx";

const MOST_LINES = 200;

/** The further tables. Each is drawn only if it has something to say. */
export function Breakdowns({ figures, view }: { figures: Figures; view: View }): VNode {
  const [t, history] = [words(breakdownText), words(historyText)];
  const { byGame, labels, centres, oils, balls, feats, results, bowlers } = figures;
  const headings = { ...words(detailsText), label: history.label };
  const tables = [
    ["label", labels],
    ["centre", centres],
    ["oil", oils],
    ["ball", balls],
  ] as const;
  // Of several bowlers, a low average may only say who was there.
  const isOneBowler = bowlers.length === 1;
  return (
    <>
      {tables.map(
        ([kind, breakdown]) =>
          breakdown.lines.length > 1 && (
            <Panel key={kind} title={t.by[kind]}>
              {isOneBowler && <Finding {...breakdown} where={(name) => t.where[kind](name && isolate(name))} />}
              <AveragesTable
                heading={headings[kind]}
                lines={breakdown.lines.slice(0, MOST_LINES)}
                name={(name) => (
                  <a href={addressOf({ ...view, [kind]: name })}>{name ? isolate(name) : history.noLabel}</a>
                )}
              />
            </Panel>
          ),
      )}
      {byGame.lines.length > 1 && (
        <Panel title={t.byGame}>
          {isOneBowler && <Finding {...byGame} where={t.inGame} />}
          <AveragesTable heading={t.ofSeries} lines={byGame.lines} name={history.game} />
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
      {isOneBowler && <WinsAndLosses results={results} />}
    </>
  );
}

function Finding<Of>({ lines, finding, where }: Breakdown<Of> & { where(of: Of): string }): VNode | null {
  const t = words(breakdownText);
  if (typeof finding === "string") return <p class="muted">{t[finding]}</p>;
  const { line, gap, others } = finding.weakest;
  const weakest = lines[line];
  return weakest ? <p>{t.weakest(where(weakest.of), gap, weakest.average, others)}</p> : null;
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
