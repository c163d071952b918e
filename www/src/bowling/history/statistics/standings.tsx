import type { VNode } from "preact";
import type { Average } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { addressOf, type View } from "../view.ts";
import { bowlerName } from "../wording.ts";
import { historyText } from "../words.ts";
import { AveragesTable } from "./figure-table.tsx";
import { statisticsText } from "./words.ts";

const MOST_LINES = 200;

export function Standings({ bowlers, view }: { bowlers: readonly Average<string>[]; view: View }): VNode {
  const t = words(statisticsText);
  return (
    <section class="panel stack history-standings">
      <AveragesTable
        heading={words(historyText).bowler}
        lines={bowlers.slice(0, MOST_LINES)}
        name={(bowler) => <a href={addressOf({ ...view, bowler })}>{bowlerName(bowler)}</a>}
      />
      <p class="muted small">{bowlers.length > MOST_LINES ? t.bestOnly(MOST_LINES) : t.chooseBowler}</p>
    </section>
  );
}
