import type { VNode } from "preact";
import type { Pace as Figures } from "../../../common/app-rules/rules.ts";
import { digits, words } from "../../../common/language/language.ts";
import { outlookText } from "./words.ts";

/** Where a lone bowler's game is heading, beside their average. */
export function Pace({ pace, records, isOver }: { pace: Figures; records: string[]; isOver: boolean }): VNode {
  const t = words(outlookText);
  const { expected, average, toRaise, hasRaised, canRaise } = pace;
  const figures = [
    [t.pace, expected],
    [isOver ? t.averageBefore : t.average, average],
    [t.toRaise, canRaise && !hasRaised ? toRaise : null],
  ] as const;
  return (
    <div class="lane-pace screen-only">
      <dl>
        {figures.map(
          ([name, figure]) =>
            figure !== null && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{digits(figure)}</dd>
              </div>
            ),
        )}
      </dl>
      {(records.length > 0 || hasRaised) && <p class="lane-leads">{records.join(" ") || t.raises}</p>}
    </div>
  );
}
