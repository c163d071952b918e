import "./season.css";
import type { ComponentType, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { href, type ScreenProps } from "../../common/route.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, UnreadableEntry } from "../../common/ui/states.tsx";
import { AwardsTab } from "./manage/awards-tab.tsx";
import { rulesDrafts } from "./manage/rules-draft.ts";
import { RulesTab } from "./manage/rules-tab.tsx";
import { ScheduleTab } from "./manage/schedule-tab.tsx";
import { TeamsTab } from "./manage/teams-tab.tsx";
import { PublishTab } from "./publish-tab.tsx";
import { seasonEditor } from "./season-editor.ts";
import { SeasonList } from "./season-list.tsx";
import { LeagueImport } from "./setup/league-import.tsx";
import { NextSeasonScreen, SetupScreen } from "./setup/setup-screen.tsx";
import { SheetTab } from "./sheet-tab.tsx";
import { type TabProps, useSeason } from "./use-season.ts";
import { WeekTab } from "./week/week-tab.tsx";
import { leagueName } from "./wording.ts";
import { leagueText } from "./words.ts";

const TABS = {
  ...{ sheet: SheetTab, week: WeekTab, schedule: ScheduleTab },
  ...{ teams: TeamsTab, rules: RulesTab, awards: AwardsTab, publish: PublishTab },
} satisfies Record<string, ComponentType<TabProps>>;
type Tab = keyof typeof TABS;

/** `#/season` lists the leagues, and `#/season/<id>/<tab>` is one of them. */
export function SeasonScreen({ path: [id, tab = "", ...path] }: ScreenProps): VNode {
  if (id === undefined) return <SeasonList />;
  if (id === "new") return tab ? <NextSeasonScreen key={tab} id={tab} /> : <SetupScreen />;
  if (id === "import") return <LeagueImport />;
  return <OneSeason key={id} id={id} tab={Object.hasOwn(TABS, tab) ? (tab as Tab) : "sheet"} path={path} />;
}

function OneSeason({ id, tab, path }: { id: string; tab: Tab } & ScreenProps): VNode {
  const t = words(leagueText);
  const season = useSeason(id);
  const hasDraft = Boolean(useObservable(rulesDrafts)[id]);
  // The grid is drawn for each key, and has no use for the other weeks' results.
  const upTo = tab === "week" && path[0] ? 0 : undefined;
  const opened = useMemo(() => {
    try {
      return typeof season === "string" ? { error: season } : { season, view: seasonEditor().view(season.text, upTo) };
    } catch (error) {
      return { error };
    }
  }, [season, upTo]);

  if (!opened.view) return season === "loading" ? <Loading /> : <UnreadableEntry error={opened.error} />;
  const { sheet, nights } = opened.view;
  const uncounted = nights.find(({ state }) => state === "missing" || state === "unfit");
  const Shown = TABS[tab];
  return (
    <Screen title={isolate(leagueName(sheet.name))} up={href("season")} class="season">
      <nav class="season-tabs screen-only" aria-label={t.sections}>
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <a key={name} href={href("season", id, name)} aria-current={name === tab ? "page" : undefined}>
            {t.tabs[name]}
          </a>
        ))}
      </nav>
      {uncounted && tab !== "week" && (
        <div class="offer screen-only">
          <p>{t.uncounted(uncounted.week + 1)}</p>
          <a class="button" href={href("season", id, "week", uncounted.week + 1)}>
            {t.look}
          </a>
        </div>
      )}
      {hasDraft && tab !== "rules" && (
        <div class="offer screen-only">
          <p>{t.unsavedRules}</p>
          <a class="button" href={href("season", id, "rules")}>
            {t.toRules}
          </a>
        </div>
      )}
      <Shown season={opened.season} sheet={sheet} path={path} />
    </Screen>
  );
}
