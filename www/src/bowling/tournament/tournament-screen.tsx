import "./tournament.css";
import { Settings } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { words } from "../../common/language/language.ts";
import { href, type ScreenProps } from "../../common/route.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, UnreadableEntry } from "../../common/ui/states.tsx";
import { FinalTab } from "./final.tsx";
import { LanesTab } from "./lanes-tab.tsx";
import { Awaited, Questions } from "./questions.tsx";
import { Results } from "./results.tsx";
import { ScoresTab } from "./scores-tab.tsx";
import { SettingsDialog } from "./settings.tsx";
import { SetupScreen } from "./setup-screen.tsx";
import { Television } from "./television.tsx";
import { TournamentList } from "./tournament-list.tsx";
import { type TournamentProps, useTournament } from "./use-tournament.ts";
import { tournamentName, tournamentText } from "./words.ts";

const TABS = { board: BoardTab, scores: ScoresTab, lanes: LanesTab, final: FinalTab };
type Tab = keyof typeof TABS;

/** `#/tournament` lists them, and `#/tournament/<id>/<tab>` is one of them. */
export function TournamentScreen({ path: [id, tab = ""] }: ScreenProps): VNode {
  if (id === undefined) return <TournamentList />;
  return id === "new" ? <SetupScreen /> : <OneTournament key={id} id={id} part={tab} />;
}

function OneTournament({ id, part }: { id: string; part: string }): VNode {
  const t = words(tournamentText);
  const tournament = useTournament(id);
  const [isSetting, setSetting] = useState(false);
  if ("error" in tournament)
    return tournament.error === "loading" ? <Loading /> : <UnreadableEntry error={tournament.error} />;
  const { view } = tournament;
  if (part === "tv") return <Television view={view} up={href("tournament", id)} />;

  const tabs = (Object.keys(TABS) as Tab[]).filter((name) => name !== "final" || view.draw);
  const tab = tabs.find((name) => name === part) ?? "board";
  const Shown = TABS[tab];
  const actions = (
    <button type="button" class="icon-button" aria-label={t.settings} onClick={() => setSetting(true)}>
      <Settings />
    </button>
  );
  return (
    <Screen
      title={isolate(tournamentName(view.settings.name))}
      up={href("tournament")}
      actions={actions}
      class="tournament"
    >
      <nav class="season-tabs screen-only" aria-label={t.sections}>
        {tabs.map((name) => (
          <a key={name} href={href("tournament", id, name)} aria-current={name === tab ? "page" : undefined}>
            {t.tabs[name]}
          </a>
        ))}
      </nav>
      <Questions tournament={tournament} tab={tab} />
      <Shown tournament={tournament} />
      {isSetting && <SettingsDialog tournament={tournament} onClose={() => setSetting(false)} />}
    </Screen>
  );
}

function BoardTab({ tournament }: TournamentProps): VNode {
  const t = words(tournamentText);
  const { id, view } = tournament;
  const hasScores = view.board.rows.some(({ games }) => games > 0);
  return (
    <>
      {!hasScores && (
        <div class="offer screen-only">
          <p>{t.noScores}</p>
          <a class="button primary" href={href("tournament", id, "scores")}>
            {t.enterScores}
          </a>
        </div>
      )}
      <Results shown={tournament} television={href("tournament", id, "tv")} />
      {hasScores && <Awaited tournament={tournament} />}
    </>
  );
}
