import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import type { EntrantView } from "../../common/app-rules/rules.ts";
import { digits, words } from "../../common/language/language.ts";
import { Select } from "../../common/ui/select.tsx";
import { moveByKey } from "../season/week/moves.ts";
import { TouchKeys } from "../season/week/touch-keys.tsx";
import { Score } from "./score-input.tsx";
import type { OpenTournament, TournamentProps } from "./use-tournament.ts";
import { tournamentText } from "./words.ts";

export function ScoresTab({ tournament: { view, change } }: TournamentProps): VNode {
  const t = words(tournamentText);
  const [chosen, choose] = useState<number | null>(null);
  const lanes = view.lanes.filter(({ entrants }) => entrants.length > 0);
  const only = lanes.filter(({ number }) => number === chosen);
  return (
    <>
      <div class="season-tools screen-only">
        <Select
          label={t.show}
          options={[[null, t.allLanes], ...lanes.map(({ number }) => [number, t.lane(number)] as const)]}
          value={only.length > 0 ? chosen : null}
          onChange={choose}
        />
        <p class="muted small">{t.scoresHelp}</p>
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the fields inside it */}
      <div class="tournament-lanes" style={{ "--games": view.settings.games }} data-scores="down" onKeyDown={moveByKey}>
        {(only.length > 0 ? only : lanes).map(({ number, entrants }) => (
          <LaneScores
            key={number}
            lane={number}
            entrants={entrants.flatMap((place) => view.entrants[place] ?? [])}
            change={change}
          />
        ))}
      </div>
    </>
  );
}

interface Props {
  lane: number;
  entrants: EntrantView[];
  change: OpenTournament["change"];
}

/** A score redraws its own lane alone. */
function LaneScores({ lane, entrants, change }: Props): VNode {
  const t = words(tournamentText);
  return useMemo(
    () => (
      <section class="panel season-side">
        <h2>{t.lane(lane)}</h2>
        <div class="season-scrolls">
          <table>
            <thead>
              <tr>
                <th>{t.columns.name}</th>
                {entrants[0]?.games.map((_, game) => (
                  <th key={game} aria-label={t.game(game + 1)}>
                    {digits(game + 1)}
                  </th>
                ))}
                <th>{t.columns.total}</th>
              </tr>
            </thead>
            <tbody>
              {entrants.map(({ id, name, handicap, withdrawn, games, total }) => (
                <tr key={id}>
                  <th scope="row">
                    <bdi>{name}</bdi>
                    <small>{withdrawn ? t.withdrawn : handicap !== 0 && t.handicapOf(handicap)}</small>
                  </th>
                  {games.map((cell, game) => (
                    <td key={game}>
                      {(!withdrawn || cell.score !== null) && (
                        <Score
                          {...{ cell, game }}
                          label={t.scoreOf(isolate(name), game + 1)}
                          onScore={(text) => change({ score: { entrant: id, against: null, game, text } })}
                        />
                      )}
                    </td>
                  ))}
                  <td>
                    <b>{digits(total ?? "")}</b>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <TouchKeys />
      </section>
    ),
    [JSON.stringify(entrants), change, t],
  );
}
