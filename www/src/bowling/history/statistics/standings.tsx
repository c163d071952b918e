import type { VNode } from "preact";
import { digits, formatNumber, words } from "../../../common/language/language.ts";
import type { BowlerFigures } from "../rules.ts";
import { addressOf, type View } from "../view.ts";
import { bowlerName } from "../wording.ts";
import { historyText } from "../words.ts";
import { statisticsText } from "./words.ts";

const MOST_LINES = 200;

export function Standings({ bowlers, view }: { bowlers: readonly BowlerFigures[]; view: View }): VNode {
  const t = words(statisticsText);
  return (
    <section class="panel stack">
      <table class="history-standings">
        <thead>
          <tr>
            <th>{words(historyText).bowler}</th>
            <th>{t.games}</th>
            <th>{t.average}</th>
            <th>{t.high}</th>
          </tr>
        </thead>
        <tbody>
          {bowlers.slice(0, MOST_LINES).map(({ name, games, average, high }) => (
            <tr key={name}>
              <th scope="row">
                <a href={addressOf({ ...view, bowler: name })}>{bowlerName(name)}</a>
              </th>
              <td>{formatNumber(games)}</td>
              <td>
                <strong>{digits(average)}</strong>
              </td>
              <td>{digits(high)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">{bowlers.length > MOST_LINES ? t.bestOnly(MOST_LINES) : t.chooseBowler}</p>
    </section>
  );
}
