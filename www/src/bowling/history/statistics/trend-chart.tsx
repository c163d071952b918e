import type { VNode } from "preact";
import type { Figures } from "../../../common/app-rules/rules.ts";
import { digits, words } from "../../../common/language/language.ts";
import { dayName } from "../wording.ts";
import { statisticsText } from "./words.ts";

const GRID_STEPS = [10, 25, 50, 100];
const MOST_GRID_GAPS = 4;

/** Time runs left to right in both languages, as the frames of a card do. */
export function TrendChart({ figures: { trend, gamesAPoint } }: { figures: Figures }): VNode {
  const t = words(statisticsText);
  const scores = trend.map(({ score }) => score);
  const grid = gridLines(Math.min(...scores), Math.max(...scores));
  const [top = 0, bottom = 0] = [grid[0], grid.at(-1)];
  const x = (index: number): number => 2 + (96 * index) / (trend.length - 1);
  const y = (score: number): number => (100 * (top - score)) / (top - bottom);
  const [first, last] = [trend[0], trend.at(-1)];

  return (
    <section class="panel stack history-trend">
      <h2>{t.overTime}</h2>
      <div class="history-chart" dir="ltr" role="img" aria-label={t.trend(first?.running ?? 0, last?.running ?? 0)}>
        <div class="history-chart-scores">
          {grid.map((score) => (
            <span key={score}>{digits(score)}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={grid.map((score) => `M0 ${y(score)}H100`).join("")} />
          {trend.map(({ score, date }, index) => (
            <path key={index} class="dot" d={`M${x(index)} ${y(score)}h0`}>
              <title>{`${dayName(date)}: ${digits(score)}`}</title>
            </path>
          ))}
          <polyline points={trend.map(({ running }, index) => `${x(index)},${y(running)}`).join(" ")} />
        </svg>
        <div class="history-chart-days">
          <bdi>{dayName(first?.date ?? null)}</bdi>
          <bdi>{dayName(last?.date ?? null)}</bdi>
        </div>
      </div>
      <p class="muted small">{t.chartKey(gamesAPoint)}</p>
    </section>
  );
}

/** Round scores from just above `high` down to just below `low`. */
function gridLines(low: number, high: number): number[] {
  const gaps = (step: number): number => Math.max(1, Math.ceil(high / step) - Math.floor(low / step));
  const step = GRID_STEPS.find((step) => gaps(step) <= MOST_GRID_GAPS) ?? 100;
  const top = Math.max(step, Math.ceil(high / step) * step);
  return Array.from({ length: gaps(step) + 1 }, (_, line) => top - line * step);
}
