import { Check, Printer } from "lucide-preact";
import type { VNode } from "preact";
import { isolate } from "../../../../js/catalogue.ts";
import type { FinalMatch, TournamentView } from "../../common/app-rules/rules.ts";
import { digits, words } from "../../common/language/language.ts";
import { moveByKey } from "../season/week/moves.ts";
import { TouchKeys } from "../season/week/touch-keys.tsx";
import { tryTo } from "./problems.ts";
import { Awaited } from "./questions.tsx";
import { PrintedHeading, Titles } from "./results.tsx";
import { Score } from "./score-input.tsx";
import { nightFor, takeUpNight } from "./take-up-night.ts";
import type { OpenTournament, TournamentProps } from "./use-tournament.ts";
import { scoreText } from "./wording.ts";
import { tournamentText } from "./words.ts";

interface Props {
  view: TournamentView;
  /** Without it, the final can only be looked at. */
  tournament?: OpenTournament;
  /** The rounds to show, if not all. */
  range?: [number, number];
  /** Which share of each round to show, and of how many. */
  part?: [number, number];
}

export function FinalTab({ tournament }: TournamentProps): VNode {
  const t = words(tournamentText);
  const { view } = tournament;
  const setAside = view.draw?.setAside ?? 0;
  return (
    <>
      <PrintedHeading view={view} />
      <Awaited tournament={tournament} />
      {setAside > 0 && <p class="offer screen-only">{t.setAside(setAside)}</p>}
      <div class="tournament-final">
        <Final view={view} tournament={tournament} />
        <TouchKeys />
      </div>
      <Titles view={{ ...view, winningTeams: [] }} />
      <div class="row screen-only">
        <button type="button" class="button" onClick={() => print()}>
          <Printer /> {t.print}
        </button>
      </div>
    </>
  );
}

export function Final({
  view,
  tournament,
  range: [from, to] = [0, Number.POSITIVE_INFINITY],
  part: [part, parts] = [0, 1],
}: Props): VNode {
  const t = words(tournamentText);
  const rounds = view.draw?.rounds ?? [];
  const kind = view.settings.final ?? "bracket";
  const title = (round: number): string => {
    const left = rounds.length - 1 - round;
    return kind === "bracket" || left === 0 ? t.rounds(left) : t.step(round + 1);
  };
  return (
    <section
      class={`tournament-draw is-${kind}`}
      style={{
        "--rounds": rounds.slice(from, to).length,
        "--games": kind === "bracket" ? view.settings.matchGames : 1,
      }}
      aria-label={t.finals[kind]}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      data-scores="across"
      onKeyDown={moveByKey}
    >
      {rounds.slice(from, to).map((matches, round) => (
        <div key={round} class="tournament-round" style={{ "--round": round }}>
          <h2>{title(from + round)}</h2>
          {matches.slice((matches.length * part) / parts, (matches.length * (part + 1)) / parts).map((match, place) => (
            <div key={place} class="tournament-slot">
              <Match {...{ view, tournament, match }} />
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}

function Match({ view, tournament, match }: Props & { match: FinalMatch }): VNode {
  const t = words(tournamentText);
  const { sides, winner, isTied, night } = match;
  const bowlers = sides.map(({ entrant }) => view.entrants[entrant ?? -1]);
  const [one, other] = bowlers;
  const showsTotal = view.settings.handicap !== null || sides[0].games.length > 1;
  const isTyped = sides.some(({ games }) => games.every(({ score, night }) => score !== null && !night));
  return (
    <div class="tournament-match">
      {sides.map(({ seed, isBye, games, total }, side) => {
        const [bowler, opponent] = [bowlers[side], bowlers[1 - side]];
        return (
          <div
            key={`${side} ${bowler?.id} ${opponent?.id}`}
            class={winner === side && opponent ? "has-won" : undefined}
          >
            <span class="muted small">{seed !== null && digits(seed + 1)}</span>
            <p class={bowler ? undefined : "muted"}>
              {bowler ? <bdi>{bowler.name}</bdi> : isBye ? t.bye : seed === null ? t.toCome : t.seed(seed + 1)}
              {winner === side && opponent && <Check role="img" aria-label={t.winner} />}
              <small>
                {bowler?.withdrawn
                  ? t.withdrawn
                  : isTied && winner === side
                    ? t.byRollOff
                    : bowler?.handicap
                      ? t.handicapOf(bowler.handicap)
                      : ""}
              </small>
            </p>
            {games.map((cell, game) =>
              tournament && bowler && opponent ? (
                <Score
                  key={game}
                  {...{ cell, game }}
                  label={t.scoreOf(isolate(bowler.name), game + 1)}
                  onScore={(text) =>
                    tournament.change({ score: { entrant: bowler.id, against: opponent.id, game, text } })
                  }
                />
              ) : (
                <span key={game}>{scoreText(cell)}</span>
              ),
            )}
            {showsTotal && games.length > 0 && <b>{digits(total ?? "")}</b>}
          </div>
        );
      })}
      {tournament && one && other && (isTied || (winner === null && (night || !isTyped))) && (
        <footer class="row screen-only">
          {isTied && winner === null && <p class="small">{t.whoWonRollOff}</p>}
          {isTied &&
            (winner === null ? [true, false] : [null]).map((hasWon) => (
              <button
                key={String(hasWon)}
                type="button"
                class="button small"
                onClick={() => tryTo(() => tournament.change({ matchRollOff: [one.id, other.id, hasWon] }))}
              >
                {hasWon === null ? t.change : <bdi>{(hasWon ? one : other).name}</bdi>}
              </button>
            ))}
          {!isTied && (
            <button
              type="button"
              class="button quiet small"
              onClick={() =>
                tryTo(() => {
                  tournament.change({ beginFinal: {} });
                  void takeUpNight(nightFor(tournament, { match: [one.id, other.id] }));
                })
              }
            >
              {t.scoreHere}
            </button>
          )}
        </footer>
      )}
    </div>
  );
}
