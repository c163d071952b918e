import type { VNode } from "preact";
import type { Rate } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { percent } from "../wording.ts";
import { statisticsText } from "./words.ts";

export function RateBars({ rates }: { rates: readonly (readonly [string, Rate])[] }): VNode {
  const t = words(statisticsText);
  return (
    <dl class="history-rates">
      {rates.map(([name, rate]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="muted small">{t.outOf(rate.made, rate.tries)}</dd>
          <dd>
            <strong>{percent(rate)}</strong>
          </dd>
          <dd class="history-bar" aria-hidden="true">
            <span style={{ inlineSize: `${(100 * rate.made) / (rate.tries || 1)}%` }} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
