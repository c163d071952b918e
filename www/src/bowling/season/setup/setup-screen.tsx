import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { planSeason, type SeasonPlan, usualPlan } from "../../../common/app-rules/rules.ts";
import { today, words } from "../../../common/language/language.ts";
import { observable, useObservable } from "../../../common/observable.ts";
import { href } from "../../../common/route.ts";
import { DayField } from "../../../common/ui/day-field.tsx";
import { Screen } from "../../../common/ui/screen.tsx";
import { Check } from "../fields.tsx";
import { attempt } from "../problems.ts";
import { leagueText } from "../words.ts";
import { PlanForm } from "./plan-form.tsx";
import { setupText } from "./words.ts";

/** It outlives the screen, so that a slip on Back loses nothing. */
const draft = observable<SeasonPlan | null>(null);

export function SetupScreen(): VNode {
  const t = words(setupText);
  const held = useObservable(draft);
  const plan = useMemo(() => held ?? { ...usualPlan(), firstDate: today() }, [held]);
  const { value, problem } = useMemo(() => attempt(() => planSeason(plan)), [plan, t]);
  const change = (part: Partial<SeasonPlan>): void => draft.set({ ...plan, ...part });
  const help = useId();
  return (
    <Screen title={words(leagueText).create} up={href("season")}>
      <PlanForm
        plan={plan}
        onChange={change}
        saved={value}
        problem={problem}
        hasBegun={plan.rosters.trim() !== ""}
        onCreated={() => draft.set(null)}
      >
        <label class="field">
          <span>{t.rosters}</span>
          <textarea
            rows={8}
            dir={plan.rosters === "" ? undefined : "auto"}
            spellcheck={false}
            placeholder={t.example}
            aria-describedby={help}
            value={plan.rosters}
            onInput={({ currentTarget }) => change({ rosters: currentTarget.value })}
          />
        </label>
        <p id={help} class="muted small">
          {t.rostersHelp}
        </p>
        <DayField label={t.firstDate} value={plan.firstDate} onChange={(firstDate) => change({ firstDate })} />
        <div>
          <Check label={t.halves} value={plan.halves} onChange={(halves) => change({ halves })} />
          <Check
            label={t.positionRounds}
            value={plan.positionRounds}
            onChange={(positionRounds) => change({ positionRounds })}
          />
        </div>
      </PlanForm>
    </Screen>
  );
}
