import { Pencil, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { lanesOf, teamName } from "../../../../../js/season/wording.ts";
import { seasonText } from "../../../../../js/season/words.ts";
import type { MatchOutcome, SeasonCommand, WeeklySheet } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { href } from "../../../common/route.ts";
import { DayField } from "../../../common/ui/day-field.tsx";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { Check, SeasonForm } from "../fields.tsx";
import { attemptOrSay } from "../problems.ts";
import { type TabProps, useAsOpened } from "../use-season.ts";
import { weekName } from "../wording.ts";
import { leagueText } from "../words.ts";
import { ChangedResults } from "./changed-results.tsx";
import { manageText } from "./words.ts";

export function ScheduleTab(props: TabProps): VNode {
  const { season, sheet } = props;
  const [t, wording] = [words(manageText), { sheet, t: words(seasonText) }];
  const [edited, edit] = useState<number | null>(null);
  const meeting = ({ sides }: MatchOutcome): string => {
    const [left = "", right] = sides.map(({ team }) => isolate(teamName(wording, team)));
    return right ? t.versus(left, right) : `${left} – ${wording.t.bye}`;
  };
  const addWeek = (): void => {
    attemptOrSay(() => season.change({ addWeek: {} }, t.weekAdded));
  };
  return (
    <>
      <ol class="plain-list season-tiles narrow">
        {sheet.weeks.map(({ date, matches, positionRound, startsHalf }, week) => (
          <li key={week} class="panel season-card">
            <h2>
              <a href={href("season", season.id, "week", week + 1)}>{weekName(week, date)}</a>
            </h2>
            <button
              type="button"
              class="icon-button screen-only"
              aria-label={t.change(weekName(week))}
              onClick={() => edit(week)}
            >
              <Pencil />
            </button>
            <SameDay sheet={sheet} week={week} date={date} />
            {startsHalf && <p class="muted small">{t.startsHalf}</p>}
            {positionRound && (
              <p class="muted small">
                {wording.t.positionRound}. {matches.length === 0 && t.byStandings}
              </p>
            )}
            {matches.map((outcome, place) => (
              <p key={place}>
                <span class="muted season-lanes">{lanesOf(wording, outcome)}</span> {meeting(outcome)}
              </p>
            ))}
          </li>
        ))}
      </ol>
      <div class="row screen-only">
        <button type="button" class="button" onClick={addWeek}>
          <Plus /> {t.addWeek}
        </button>
      </div>
      {edited !== null && <WeekDialog {...props} week={edited} onClose={() => edit(null)} />}
    </>
  );
}

function SameDay({ sheet, week, date }: { sheet: WeeklySheet; week: number; date: string | null }): VNode | null {
  const other = sheet.weeks.findIndex((other, index) => index !== week && date !== null && other.date === date);
  return other < 0 ? null : <p class="offer small">{words(manageText).sameDay(other + 1)}</p>;
}

function WeekDialog({ week, onClose, ...props }: TabProps & { week: number; onClose(): void }): VNode {
  const [season, [sheet]] = [useAsOpened(props.season), useState(props.sheet)];
  const [t, wording] = [words(manageText), { sheet, t: words(seasonText) }];
  const { date = null, positionRound = false, startsHalf = false, matches = [] } = sheet.weeks[week] ?? {};
  const [form, setForm] = useState({ week, date, positionRound, startsHalf });
  const [swap, setSwap] = useState<[number, number] | null>(null);
  const teams = matches.flatMap(({ sides }) =>
    sides.map(({ team }) => [team, isolate(teamName(wording, team))] as const),
  );
  const others = (team: number): typeof teams => teams.filter(([other]) => other !== team);
  const exchange = (team: number | null): void => {
    const [other] = (team !== null && others(team)[0]) || [];
    setSwap(team === null || other === undefined ? null : [team, other]);
  };
  const save = (): void => {
    const commands: SeasonCommand[] = [{ setWeek: form }];
    if (swap && form.positionRound === positionRound) commands.push({ swapTeams: { week, teams: swap } });
    season.change(commands, words(leagueText).saved);
  };
  return (
    <Dialog title={weekName(week)} onClose={onClose}>
      <SeasonForm
        onSave={save}
        onDone={onClose}
        others={[
          date !== null && [t.skip, () => season.change({ skipDate: week }, t.skipped(week + 1))],
          [t.removeWeek, () => season.change({ removeWeek: week }, t.weekRemoved)],
        ]}
      >
        <DayField label={wording.t.columns.date} value={form.date} onChange={(date) => setForm({ ...form, date })} />
        <SameDay sheet={sheet} week={week} date={form.date} />
        <ChangedResults season={season} command={form.date === date ? null : { setWeek: form }} />
        {date !== null && <p class="muted small">{t.skipHelp}</p>}
        <div>
          <Check
            label={wording.t.positionRound}
            value={form.positionRound}
            onChange={(positionRound) => setForm({ ...form, positionRound })}
          />
          {week > 0 && (
            <Check
              label={t.startsHalf}
              value={form.startsHalf}
              onChange={(startsHalf) => setForm({ ...form, startsHalf })}
            />
          )}
        </div>
        {teams.length > 0 && form.positionRound === positionRound && (
          <div class="season-fields">
            <Select
              label={t.swap}
              options={[[null, t.nobody], ...teams]}
              value={swap?.[0] ?? null}
              onChange={exchange}
            />
            {swap && (
              <Select
                label={t.swapWith}
                options={others(swap[0])}
                value={swap[1]}
                onChange={(other) => setSwap([swap[0], other])}
              />
            )}
          </div>
        )}
        {swap && <p class="muted small">{t.swapHelp}</p>}
      </SeasonForm>
    </Dialog>
  );
}
