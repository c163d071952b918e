import { Download, Pencil, Printer } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawSeason } from "../../../../js/season/pages.ts";
import styles from "../../../../js/season/season.css?inline";
import type { SavedSeason } from "../../common/app-rules/rules.ts";
import { language, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { adoptStyles } from "../../common/ui/adopt-styles.ts";
import { Select } from "../../common/ui/select.tsx";
import { drawingOf, pageOf, partsOf } from "./drawing.ts";
import { seasonEditor } from "./season-editor.ts";
import type { TabProps } from "./use-season.ts";
import { saveWebPage } from "./web-page.ts";
import { weekToEnter } from "./week/week-to-enter.ts";
import { weekName } from "./wording.ts";
import { leagueText } from "./words.ts";

adoptStyles(styles);

export function SheetTab({ season, sheet: latest, path }: TabProps): VNode {
  const t = words(leagueText);
  const [chosen, choose] = useState<number>();
  const bowled = latest.order.slice(0, latest.order.indexOf(latest.week) + 1);
  const sheet = useMemo(
    () =>
      bowled.slice(0, -1).some((week) => week === chosen) ? seasonEditor().view(season.text, chosen).sheet : latest,
    [latest, chosen],
  );
  const [holder, page, shown] = [useRef<HTMLDivElement>(null), path.join("/"), useRef(path.join("/"))];

  useLayoutEffect(() => {
    const { ids } = season.entry.data as Required<SavedSeason>;
    const drawing = drawingOf(sheet, (linked) => href("season", season.id, "sheet", ...partsOf(sheet, linked, ids)));
    holder.current?.replaceChildren(drawSeason(drawing, pageOf(sheet, path, ids)));
    if (shown.current === page) return;
    shown.current = page;
    scrollTo(0, 0);
    holder.current?.querySelector("h2")?.focus();
  }, [sheet, page, language()]);

  const weeks = bowled.map((week) => [week, weekName(week - 1, latest.weeks[week - 1]?.date)] as const);
  const coming = weekToEnter(latest);
  return (
    <>
      <div class="season-tools screen-only">
        {weeks.length > 1 && <Select label={t.sheetOf} options={weeks} value={sheet.week} onChange={choose} />}
        {coming > 0 && (
          <a class="button primary" href={href("season", season.id, "week", coming)}>
            <Pencil /> {t.enterWeek(coming)}
          </a>
        )}
        <button type="button" class="button" onClick={() => print()}>
          <Printer /> {t.print}
        </button>
        <button type="button" class="button" onClick={() => saveWebPage(sheet)}>
          <Download /> {t.savePage}
        </button>
      </div>
      <div ref={holder} class="panel season-paper" />
    </>
  );
}
