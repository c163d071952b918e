// What only the organiser can settle.

import type { VNode } from "preact";
import { isolate } from "../../../../js/catalogue.ts";
import type { CutTie, TournamentCommand } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { ConflictNotice } from "../../common/ui/recovery.tsx";
import { Select } from "../../common/ui/select.tsx";
import { tryTo } from "./problems.ts";
import type { OpenTournament, TournamentProps } from "./use-tournament.ts";
import { namesOf } from "./wording.ts";
import { tournamentText } from "./words.ts";

const MOST_NAMES = 5;

function Answer(props: {
  tournament: OpenTournament;
  command: TournamentCommand;
  done?: string;
  children: string;
}): VNode {
  const { tournament, command, done, children } = props;
  return (
    <button type="button" class="button" onClick={() => tryTo(() => tournament.change(command, done))}>
      {children}
    </button>
  );
}

/** A tie is not asked about while scores are typed, since the next one may break it. */
export function Questions({ tournament, tab }: TournamentProps & { tab: string }): VNode {
  const t = words(tournamentText);
  const { view } = tournament;
  const { tie, newSeeds, strangers, entrants, draw } = view;
  return (
    <div class="tournament-questions screen-only">
      <ConflictNotice count={tournament.conflicts} />
      {newSeeds && (
        <div class="offer is-urgent" role="alert">
          <p>{t.newSeeds(namesOf(view, newSeeds))}</p>
          <Answer tournament={tournament} command={{ reseed: true }} done={t.reseeded}>
            {t.reseed}
          </Answer>
          <Answer tournament={tournament} command={{ reseed: false }} done={t.seedsKept}>
            {t.keepSeeds}
          </Answer>
        </div>
      )}
      {tie && tab !== "scores" && (tie.winners.length < tie.places || !draw?.hasBegun || tab === "final") && (
        <RollOff tournament={tournament} tie={tie} />
      )}
      {strangers.map(([name, night]) => (
        <div key={name + night} class="offer">
          <p>{t.stranger(isolate(name))}</p>
          <Select<number | null>
            label={t.sameAs}
            options={[[null, t.choose], ...entrants.map(({ id, name }) => [id, isolate(name)] as const)]}
            value={null}
            onChange={(id) => id !== null && tryTo(() => tournament.change({ identify: [name, id] }, t.counted))}
          />
          <Answer
            tournament={tournament}
            command={{ enter: { id: null, name, average: null, team: "", division: "", lane: null } }}
            done={t.entered(isolate(name))}
          >
            {t.enterThem}
          </Answer>
          <Answer tournament={tournament} command={{ ignore: name }} done={t.ignored}>
            {t.ignore}
          </Answer>
        </div>
      ))}
    </div>
  );
}

function RollOff({ tournament, tie: { among, winners, places } }: TournamentProps & { tie: CutTie }): VNode {
  const t = words(tournamentText);
  const { view } = tournament;
  const rollOff = (won: number[]): TournamentCommand => ({
    rollOff: won.flatMap((place) => view.entrants[place]?.id ?? []),
  });
  const left = winners.length < places ? among.filter((place) => !winners.includes(place)) : [];
  return (
    <div class="offer">
      <p>
        {left.length > 0 && t.cutTie(places)} {winners.length > 0 && t.cutSettled(namesOf(view, winners))}
      </p>
      {left.map((place) => (
        <Answer key={place} tournament={tournament} command={rollOff([...winners, place])}>
          {namesOf(view, [place])}
        </Answer>
      ))}
      {winners.length > 0 && (
        <Answer tournament={tournament} command={rollOff([])}>
          {t.change}
        </Answer>
      )}
    </div>
  );
}

/** Who still has games to bowl, and a way to end the round without them. */
export function Awaited({ tournament }: TournamentProps): VNode | null {
  const t = words(tournamentText);
  const { view } = tournament;
  const { awaited, entrants } = view;
  const names = awaited.slice(0, MOST_NAMES).map((place) => namesOf(view, [place]));
  const isLastGame = entrants.some(({ games }) => games.at(-1)?.score !== null);
  return awaited.length === 0 ? null : (
    <div class="offer screen-only">
      <p>{t.awaited(awaited.length - names.length, names.join(t.comma))}</p>
      {isLastGame && (
        <Answer tournament={tournament} command={{ missTheRest: {} }} done={t.missed}>
          {t.missTheRest}
        </Answer>
      )}
    </div>
  );
}
