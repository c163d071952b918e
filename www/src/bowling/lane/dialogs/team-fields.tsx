import "../../card/teams.css";
import type { ComponentChildren, VNode } from "preact";
import { divideIntoTeams, type Format, type WonOn } from "../../../common/app-rules/rules.ts";
import { digits, words } from "../../../common/language/language.ts";
import { Choice } from "../../../common/ui/choice.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { teamName } from "../../card/night-words.ts";
import { type DraftProps, type DraftTeam, teamHasBowlers } from "./draft.ts";
import { Field } from "./form.tsx";
import { laneDialogText } from "./words.ts";

const WON_ON: WonOn[] = ["points", "pins", "games"];
const BEST_OF = [3, 5, 7];
const NEW_TEAM: DraftTeam = { name: "", typed: false, handicap: "" };

/** From 0 to `last`, and on to `held` if a stored night has more. */
const upTo = (last: number, held: number): number[] => [...Array(Math.max(last, held) + 1).keys()];

export function TeamCount({ draft, edit }: DraftProps): VNode {
  const t = words(laneDialogText);
  const { teams, bowlers, format, baker } = draft;

  function divide(count: number): void {
    const bowlerTeams = bowlers.map(({ team }) => team);
    const divided = divideIntoTeams({ teamCount: teams.length, bowlerTeams, format, baker }, count);
    edit(() => ({
      teams: Array.from({ length: count }, (_, team) => teams[team] ?? NEW_TEAM),
      bowlers: bowlers.map((bowler, place) => ({ ...bowler, team: divided.bowlerTeams[place] ?? null })),
      format: divided.format,
      baker: divided.baker,
    }));
  }

  return (
    <Choice
      legend={t.teams}
      options={upTo(4, teams.length).map((value) => ({ value, label: value ? digits(value) : t.noTeams }))}
      value={teams.length}
      onChange={divide}
    />
  );
}

export function TeamFields(props: DraftProps & { team: number; children: ComponentChildren }): VNode {
  const t = words(laneDialogText);
  const { draft, edit, team, children } = props;
  const { name, typed, handicap } = draft.teams[team] ?? NEW_TEAM;
  const set = (change: Partial<DraftTeam>): void =>
    edit(({ teams }) => ({ teams: teams.map((other, place) => (place === team ? { ...other, ...change } : other)) }));
  const hasBowlers = teamHasBowlers(draft, team);
  return (
    <section class="stack lane-team" data-team={team % 2} aria-label={teamName({ team })}>
      <div class="lane-fields">
        <Field label={teamName({ team })} placeholder={t.name} value={name} onChange={(name) => set({ name })} />
        {hasBowlers && (
          <Select
            label={t.scores}
            options={[
              [false, t.ballByBall],
              [true, t.totalsOnly],
            ]}
            value={typed}
            onChange={(typed) => set({ typed })}
          />
        )}
        {(draft.baker || !hasBowlers) && (
          <Field label={t.teamHandicap} value={handicap} onChange={(handicap) => set({ handicap })} numeric />
        )}
      </div>
      {draft.bowlers.every((bowler) => bowler.team !== team) && <p class="small muted">{t.oneTotal}</p>}
      {children}
    </section>
  );
}

export function MatchFields({ draft: { teams, format, baker }, edit }: DraftProps): VNode | null {
  const t = words(laneDialogText);
  if (teams.length === 0) return null;
  const set = (change: Partial<Format>): void => edit(() => ({ format: { ...format, ...change } }));
  const [forGame, forSeries] = format.points;
  const numbers = (held: number): [number, string][] => upTo(10, held).map((number) => [number, digits(number)]);
  const lengths: [number, string][] =
    format.wonOn === "games"
      ? [...new Set([...BEST_OF, format.games])].map((games) => [games, t.bestOf(games)])
      : upTo(12, format.games).map((games) => [games, games ? digits(games) : t.anyNumber]);

  return (
    <>
      <Choice
        legend={t.cards}
        options={[
          { value: false, label: t.cardEach },
          { value: true, label: t.baker },
        ]}
        value={baker}
        onChange={(baker) => edit(() => ({ baker }))}
      />
      {baker && <p class="small muted">{t.bakerHelp}</p>}
      {teams.length > 1 && (
        <>
          <Choice
            legend={t.turns}
            options={[
              { value: true, label: t.sideBySide },
              { value: false, label: t.oneLane },
            ]}
            value={format.sideBySide}
            onChange={(sideBySide) => set({ sideBySide })}
          />
          <div class="lane-fields">
            <Select
              label={t.wonOn}
              options={WON_ON.map((wonOn) => [wonOn, t.wonOnKinds[wonOn]])}
              value={format.wonOn}
              onChange={(wonOn) => set({ wonOn, games: wonOn === "games" ? 5 : format.games })}
            />
            <Select label={t.games} options={lengths} value={format.games} onChange={(games) => set({ games })} />
          </div>
          {format.wonOn === "points" && (
            <div class="lane-fields">
              <Select
                label={t.gamePoints}
                options={numbers(forGame)}
                value={forGame}
                onChange={(points) => set({ points: [points, forSeries] })}
              />
              <Select
                label={t.seriesPoints}
                options={numbers(forSeries)}
                value={forSeries}
                onChange={(points) => set({ points: [forGame, points] })}
              />
            </div>
          )}
        </>
      )}
    </>
  );
}
