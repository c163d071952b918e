import { Pencil, Printer, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { SavedSeason } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { Select } from "../../common/ui/select.tsx";
import { seasonEditor } from "./season-editor.ts";
import { ShareStandings, sharedSeason } from "./share-standings.tsx";
import { SheetPages } from "./sheet-pages.tsx";
import type { TabProps } from "./use-season.ts";
import { weekToEnter } from "./week/week-to-enter.ts";
import { weekName } from "./wording.ts";
import { leagueText } from "./words.ts";

export function SheetTab({ season, sheet: latest, path }: TabProps): VNode {
  const t = words(leagueText);
  const [chosen, choose] = useState<number>();
  const bowled = latest.order.slice(0, latest.order.indexOf(latest.week) + 1);
  const sheet = useMemo(
    () =>
      bowled.slice(0, -1).some((week) => week === chosen) ? seasonEditor().view(season.text, chosen).sheet : latest,
    [latest, chosen],
  );
  const { ids } = season.entry.data as Required<SavedSeason>;
  const weeks = bowled.map((week) => [week, weekName(week - 1, latest.weeks[week - 1]?.date)] as const);
  const coming = weekToEnter(latest);
  return (
    <>
      <div class="season-tools screen-only">
        {weeks.length > 1 && <Select label={t.sheetOf} options={weeks} value={sheet.week} onChange={choose} />}
        {latest.standings.champion ? (
          <a class="button primary" href={href("season", season.id, "awards")}>
            <Trophy /> {t.endOfSeason}
          </a>
        ) : (
          coming > 0 && (
            <a class="button primary" href={href("season", season.id, "week", coming)}>
              <Pencil /> {t.enterWeek(coming)}
            </a>
          )
        )}
        <ShareStandings sheet={latest} shared={() => sharedSeason(season)} />
        <button type="button" class="button" onClick={() => print()}>
          <Printer /> {t.print}
        </button>
      </div>
      <SheetPages sheet={sheet} ids={ids} base={["season", season.id, "sheet"]} path={path} />
    </>
  );
}
