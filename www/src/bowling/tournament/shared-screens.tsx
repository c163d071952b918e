// What a tournament's links open.

import "./tournament.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { type NightRecord, nightStartingAt, tournamentOf, viewTournament } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { href, type ScreenProps } from "../../common/route.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Select } from "../../common/ui/select.tsx";
import { Final } from "./final.tsx";
import { Results } from "./results.tsx";
import { takeUpNight } from "./take-up-night.ts";
import { Television } from "./television.tsx";
import { factsOf } from "./wording.ts";
import { tournamentName, tournamentText } from "./words.ts";

export function SharedTournament({ saved, path: [link = "", part] }: ScreenProps & { saved: unknown }): VNode {
  const shown = useMemo(() => {
    const [text, lanes] = [JSON.stringify(saved), "[]"];
    return { text, lanes, view: viewTournament(text, lanes) };
  }, [saved]);
  const { view } = shown;
  if (part === "tv") return <Television view={view} up={href("open", link)} />;
  return (
    <Screen title={isolate(tournamentName(view.settings.name))} class="tournament">
      <p class="muted screen-only">{factsOf(view).join(" – ")}</p>
      <Results shown={shown} television={href("open", link, "tv")}>
        {view.draw?.hasBegun && <Final view={view} />}
      </Results>
    </Screen>
  );
}

export function SharedLane({ id, night }: { id: string; night: NightRecord }): VNode {
  const t = words(tournamentText);
  const [game, setGame] = useState(night.games.length - 1);
  const games = Array.from({ length: night.format?.games ?? 0 }, (_, game) => [game, t.game(game + 1)] as const);
  const [, scored] = tournamentOf(id) ?? [];
  return (
    <Screen title={isolate(tournamentName(night.label))} class="narrow">
      <section class="panel stack">
        <h2>{scored && "lane" in scored ? t.lane(scored.lane) : t.labels.final}</h2>
        <ul class="plain-list">
          {night.bowlers.map(({ id, name }) => (
            <li key={id}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </section>
      <p class="muted">{t.laneHelp}</p>
      {games.length > 1 && <Select label={t.startAt} options={games} value={game} onChange={setGame} />}
      <button
        type="button"
        class="button primary"
        onClick={() => takeUpNight({ id, night: nightStartingAt(JSON.stringify(night), game) })}
      >
        {t.startScoring}
      </button>
    </Screen>
  );
}
