// A league as its members see it. Nothing here changes the season.

import "../season.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import {
  type SavedSeason,
  type SharedSeason,
  seasonOfFile,
  type WeeklySheet,
} from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { useObservable } from "../../../common/observable.ts";
import { go, href, redirect, type ScreenProps } from "../../../common/route.ts";
import { Screen } from "../../../common/ui/screen.tsx";
import { Problem } from "../../../common/ui/states.tsx";
import { showToast } from "../../../common/ui/toast.tsx";
import { appText } from "../../../common/ui/words.ts";
import { drawingOf, partsOf } from "../drawing.ts";
import { SeasonFold } from "../fields.tsx";
import { attempt } from "../problems.ts";
import { seasonEditor } from "../season-editor.ts";
import { ShareStandings } from "../share-standings.tsx";
import { SheetPages } from "../sheet-pages.tsx";
import { toEdit } from "../to-edit.ts";
import { leagueName } from "../wording.ts";
import { leagueText } from "../words.ts";
import { FindName } from "./find-name.tsx";
import { follow, replaceFollowed } from "./follow.ts";
import { changeFollowed, type Followed, followedLeagues } from "./followed.ts";
import { MyWeek } from "./my-week.tsx";
import { followText } from "./words.ts";

/** `#/league/<key>`, and under it each team's and bowler's page. */
export function LeagueScreen({ path: [league = "", ...path] }: ScreenProps): VNode {
  return <League key={league} league={league} path={path} />;
}

/** The address stays that of the link, so that it can be passed on or opened in another browser. */
export function SharedLeagueScreen({ arrived }: { arrived: SharedSeason }): VNode {
  const [{ key, isOlder }, setKept] = useState(() => follow(arrived));
  const t = words(followText);
  const takeOlder = (): void => {
    replaceFollowed(key, arrived);
    setKept({ key, isOlder: false });
  };
  const notice = isOlder && (
    <div class="offer screen-only">
      <p>{t.older}</p>
      <button type="button" class="button" onClick={takeOlder}>
        {t.useOlder}
      </button>
    </div>
  );
  return <League league={key} path={[]} notice={notice} />;
}

interface Props extends ScreenProps {
  league: string;
  notice?: VNode | false;
}

function League({ league, path, notice }: Props): VNode {
  const t = words(followText);
  const followed = useObservable(followedLeagues)[league];
  const season = JSON.stringify(followed?.shared?.season ?? null);
  const { value, problem } = useMemo(() => attempt(() => open(season)), [season, t]);
  if (!followed || !value) {
    return (
      <Screen title={words(leagueText).title} class="narrow">
        <Problem>{followed ? problem : t.notHere}</Problem>
      </Screen>
    );
  }
  const { saved, text, sheet } = value;
  const drawing = drawingOf(sheet, (page) => href("league", league, ...partsOf(sheet, page)));
  const me = sheet.standings.bowlers.find(({ name }) => name === followed.me);
  const isFront = path.length === 0;
  return (
    <Screen title={isolate(leagueName(sheet.name))} up={isFront ? href() : href("league", league)} class="season">
      {notice}
      {isFront && me && <MyWeek {...{ league, followed, text, drawing, me }} />}
      {isFront && !me && <FindName wording={drawing} onFound={(me) => changeFollowed(league, { me })} />}
      {isFront && <More {...{ league, followed, saved, sheet }} knowsMe={me !== undefined} />}
      <SheetPages sheet={sheet} base={["league", league]} path={path} />
    </Screen>
  );
}

function open(season: string): { saved: SavedSeason; text: string; sheet: WeeklySheet } {
  const saved = seasonOfFile(JSON.parse(season));
  const text = JSON.stringify(saved);
  return { saved, text, sheet: seasonEditor().view(text, null).sheet };
}

interface MoreProps {
  league: string;
  followed: Followed;
  saved: SavedSeason;
  sheet: WeeklySheet;
  knowsMe: boolean;
}

function More({ league, followed, saved, sheet, knowsMe }: MoreProps): VNode {
  const t = words(followText);
  const edit = (): void => {
    toEdit.set(saved);
    go(href("season"));
  };
  const forget = (): void => {
    redirect(href("season"));
    followedLeagues.put(league, null);
    showToast(t.forgotten, { label: words(appText).undo, run: () => followedLeagues.put(league, followed) });
  };
  return (
    <div class="screen-only">
      <SeasonFold title={t.more}>
        <div class="season-ways">
          <ShareStandings sheet={sheet} shared={() => followed.shared} />
          {knowsMe && (
            <button type="button" class="button" onClick={() => changeFollowed(league, { me: undefined })}>
              {t.notMe}
            </button>
          )}
          <button type="button" class="button" onClick={forget}>
            {t.forget}
          </button>
          <button type="button" class="button" onClick={edit}>
            {t.edit}
          </button>
        </div>
        <p class="muted small">{t.editHelp}</p>
      </SeasonFold>
    </div>
  );
}
