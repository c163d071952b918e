import type { VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import { seasonText } from "../../../../../js/season/words.ts";
import type { Member, SeasonPlan } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { Check } from "../fields.tsx";
import { memberText } from "./plan-form.tsx";
import { setupText } from "./words.ts";

/** By name. */
export type Leaving = Record<"teams" | "bowlers", string[]>;

export const NOBODY: Leaving = { teams: [], bowlers: [] };

export function withoutLeavers({ teams = [], substitutes = [] }: SeasonPlan, leaving: Leaving): Partial<SeasonPlan> {
  const staying = (bowlers: Member[]): Member[] => bowlers.filter(({ name }) => !leaving.bowlers.includes(name));
  return {
    teams: teams
      .filter(({ name }) => !leaving.teams.includes(name))
      .map((team) => ({ ...team, bowlers: staying(team.bowlers) })),
    substitutes: staying([
      ...substitutes,
      ...teams.flatMap(({ name, bowlers }) => (leaving.teams.includes(name) ? bowlers : [])),
    ]),
  };
}

interface Props {
  plan: SeasonPlan;
  leaving: Leaving;
  onChange(leaving: Leaving): void;
}

export function Returning({ plan: { teams = [], substitutes = [] }, leaving, onChange }: Props): VNode {
  const t = words(setupText);
  const check = (list: keyof Leaving, name: string, label: string): VNode => {
    const others = leaving[list].filter((other) => other !== name);
    const set = (stays: boolean): void => onChange({ ...leaving, [list]: stays ? others : [...others, name] });
    return <Check key={name} label={label} value={!leaving[list].includes(name)} onChange={set} />;
  };
  const roster = (bowlers: Member[]): VNode => (
    <div class="season-returning">{bowlers.map((bowler) => check("bowlers", bowler.name, memberText(bowler)))}</div>
  );
  return (
    <fieldset class="season-rules">
      <legend>{t.returning}</legend>
      <p class="muted small season-wide">{t.returningHelp}</p>
      {teams.map(({ name, bowlers }) => (
        <div key={name}>
          <b>{check("teams", name, isolate(name))}</b>
          {roster(bowlers)}
        </div>
      ))}
      {substitutes.length > 0 && (
        <div>
          <b>{words(seasonText).substitutes}</b>
          {roster(substitutes)}
        </div>
      )}
    </fieldset>
  );
}
