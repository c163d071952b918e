import "./week.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { seasonText } from "../../../../../js/season/words.ts";
import { words } from "../../../common/language/language.ts";
import { go, href, redirect } from "../../../common/route.ts";
import { BackupOffer } from "../../../common/ui/backup-offer.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { TextField } from "../fields.tsx";
import { seasonEditor } from "../season-editor.ts";
import type { OpenSeason, TabProps } from "../use-season.ts";
import { weekName } from "../wording.ts";
import { MatchPanel } from "./match-panel.tsx";
import { moveByKey } from "./moves.ts";
import { weekToEnter } from "./week-to-enter.ts";
import { weekText } from "./words.ts";

/** The address names the week, so that the grid stays put when its last score is typed. */
export function WeekTab({ season, sheet, path: [number] }: TabProps): VNode | null {
  const week = Number(number) - 1;
  const isKnown = week in sheet.weeks;
  useLayoutEffect(() => {
    if (!isKnown && sheet.weeks.length > 0) redirect(href("season", season.id, "week", weekToEnter(sheet)));
  }, [isKnown]);
  if (!isKnown) return sheet.weeks.length > 0 ? null : <p class="panel">{words(weekText).noWeeks}</p>;

  const weeks = sheet.weeks.map(({ date }, index) => [index, weekName(index, date)] as const);
  return (
    <>
      <div class="season-tools">
        <Select
          label={words(seasonText).columns.week}
          options={weeks}
          value={week}
          onChange={(to) => redirect(href("season", season.id, "week", to + 1))}
        />
        <p class="muted small screen-only">{words(weekText).help}</p>
      </div>
      <WeekGrid key={week} season={season} week={week} />
      <CaptainsLink />
    </>
  );
}

function WeekGrid({ season, week }: { season: OpenSeason; week: number }): VNode {
  const { sheet, nights } = useMemo(() => seasonEditor().grid(season.text, week), [season]);
  const wording = { sheet, t: words(seasonText) };

  const isFinished =
    sheet.weeks[week]?.hasBegun &&
    sheet.weeks[week].matches.every(({ isDecided, sides }) => isDecided || sides.length === 1);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of the fields within
    <div class="stack season-week" data-scores="across" onKeyDown={moveByKey}>
      {sheet.weeks[week]?.matches.map((outcome) => (
        <MatchPanel key={outcome.sides[0]?.team} {...{ season, wording, week, outcome, nights }} />
      ))}
      {isFinished && <BackupOffer />}
    </div>
  );
}

function CaptainsLink(): VNode {
  const t = words(weekText);
  const [link, setLink] = useState("");
  const open = (event: Event): void => {
    event.preventDefault();
    if (link.trim()) go(href("open", link));
  };
  return (
    <form class="season-tools screen-only" onSubmit={open}>
      <TextField label={t.link} value={link} onChange={setLink} />
      <button type="submit" class="button">
        {t.openLink}
      </button>
    </form>
  );
}
