import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { digits, formatList, words } from "../../../common/language/language.ts";
import { Choice } from "../../../common/ui/choice.tsx";
import { DayField } from "../../../common/ui/day-field.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { appText } from "../../../common/ui/words.ts";
import { loadHistory } from "../history.ts";
import { laneText } from "../words.ts";
import { type Draft, type DraftBowler, previewHandicap } from "./draft.ts";
import { Field } from "./form.tsx";
import type { DraftProps } from "./line-up.tsx";
import { laneDialogText } from "./words.ts";

const HANDICAPS = ["none", "typed", "average"] as const;
const NO_TAPS = [null, 9, 8, 7] as const;

export function HandicapFields({ draft, edit }: DraftProps): VNode {
  const t = words(laneDialogText);
  const [isUnread, setUnread] = useState(false);
  const [unknown, setUnknown] = useState<string[]>([]);

  async function lookUpAverages(wanted: DraftBowler[]): Promise<void> {
    const pasts = await (await loadHistory())?.bowlerPasts(
      wanted.map(({ name }) => name),
      draft.rules,
    );
    setUnread(!pasts);
    const averages = new Map(wanted.map(({ key }, index) => [key, pasts?.[index]?.average ?? null]));
    const filled = (bowler: DraftBowler): DraftBowler => {
      const average = averages.get(bowler.key) ?? null;
      const typedSince = !wanted.some((asked) => asked.key === bowler.key && asked.average === bowler.average);
      return average === null || typedSince ? bowler : { ...bowler, average: digits(average) };
    };
    edit(({ bowlers }) => ({ bowlers: bowlers.map(filled) }));
    setUnknown(wanted.filter(({ key, name }) => name && averages.get(key) === null).map(({ name }) => name));
  }

  function choose(handicaps: Draft["handicaps"]): void {
    const workedOut = (bowler: DraftBowler): DraftBowler => ({
      ...bowler,
      handicap: digits(previewHandicap(draft, bowler) || ""),
    });
    edit(({ bowlers }) => ({ handicaps, bowlers: draft.handicaps === "average" ? bowlers.map(workedOut) : bowlers }));
    if (handicaps === "average") void lookUpAverages(draft.bowlers.filter(({ average }) => average === ""));
  }

  return (
    <>
      <Choice
        legend={t.handicaps}
        options={HANDICAPS.map((value) => ({ value, label: t.handicapKinds[value] }))}
        value={draft.handicaps}
        onChange={choose}
      />
      {draft.handicaps === "average" && (
        <>
          <div class="lane-fields">
            <Field label={t.percent} value={draft.percent} onChange={(percent) => edit(() => ({ percent }))} numeric />
            <Field label={t.base} value={draft.base} onChange={(base) => edit(() => ({ base }))} numeric />
          </div>
          <button type="button" class="button" onClick={() => lookUpAverages(draft.bowlers)}>
            {t.useAverages}
          </button>
          <p class="small muted" role="status">
            {t.formula}{" "}
            {isUnread ? words(appText).unread : unknown.length > 0 && t.noAverage(formatList(unknown.map(isolate)))}
          </p>
        </>
      )}
    </>
  );
}

export function TeamFields({ draft: { teams, bowlers }, edit }: DraftProps): VNode | null {
  const [t, lane] = [words(laneDialogText), words(laneText)];
  if (bowlers.length === 1 && teams.length === 0) return null;

  function divide(count: number): void {
    const teamOf = (place: number): number | null => (count ? Math.floor((place * count) / bowlers.length) : null);
    edit(() => ({
      teams: Array.from({ length: count }, (_, team) => teams[team] ?? ""),
      bowlers: bowlers.map((bowler, place) => ({ ...bowler, team: teamOf(place) })),
    }));
  }

  const most = Math.max(teams.length, Math.min(bowlers.length, 4));
  const counts = Array.from({ length: most + 1 }, (_, count) => count);
  return (
    <>
      <Choice
        legend={t.teams}
        options={counts.map((value) => ({ value, label: value ? digits(value) : t.noTeams }))}
        value={teams.length}
        onChange={divide}
      />
      <div class="lane-fields">
        {teams.map((name, team) => (
          <Field
            key={team}
            label={lane.unnamedTeam(team + 1)}
            placeholder={t.name}
            value={name}
            onChange={(typed) => edit(() => ({ teams: teams.with(team, typed) }))}
          />
        ))}
      </div>
    </>
  );
}

export function NightFields({ draft: { rules, label, date }, edit }: DraftProps): VNode {
  const [t, lane] = [words(laneDialogText), words(laneText)];
  return (
    <>
      <div class="lane-fields">
        <Select
          label={t.scoring}
          options={(["traditional", "current-frame"] as const).map((scoring) => [scoring, t.scorings[scoring]])}
          value={rules.scoring}
          onChange={(scoring) => edit(() => ({ rules: { ...rules, scoring } }))}
        />
        <Select
          label={t.strikeIs}
          options={NO_TAPS.map((count) => [count, count ? lane.noTap(count) : t.allTen])}
          value={rules.noTap}
          onChange={(noTap) => edit(() => ({ rules: { ...rules, noTap } }))}
        />
      </div>
      <div class="lane-fields lane-when">
        <Field label={t.label} placeholder={t.labelHint} value={label} onChange={(label) => edit(() => ({ label }))} />
        <DayField label={t.date} value={date} onChange={(date) => edit(() => ({ date }))} />
      </div>
    </>
  );
}
