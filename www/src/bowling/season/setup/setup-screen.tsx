import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { planSeason, type SeasonPlan, usualPlan } from "../../../common/app-rules/rules.ts";
import { today, words } from "../../../common/language/language.ts";
import { useObservable } from "../../../common/observable.ts";
import { href } from "../../../common/route.ts";
import { localValues } from "../../../common/storage/local-values.ts";
import { DayField } from "../../../common/ui/day-field.tsx";
import { Screen } from "../../../common/ui/screen.tsx";
import { Loading, UnreadableEntry } from "../../../common/ui/states.tsx";
import { showToast } from "../../../common/ui/toast.tsx";
import { appText } from "../../../common/ui/words.ts";
import { Check } from "../fields.tsx";
import { attempt } from "../problems.ts";
import { seasonEditor } from "../season-editor.ts";
import { useSeason } from "../use-season.ts";
import { leagueText } from "../words.ts";
import { PlanForm } from "./plan-form.tsx";
import { type Leaving, NOBODY, Returning, withoutLeavers } from "./returning.tsx";
import { setupText } from "./words.ts";

/** What was changed in a form that is not sent yet, by the id of the season that it follows. */
const drafts = localValues<Draft>("league-form:");

interface Draft extends Partial<SeasonPlan> {
  leaving?: Leaving;
}

export function SetupScreen(): VNode {
  const usual = useMemo(() => ({ ...usualPlan(), firstDate: today() }), []);
  return <Setup id="new" usual={usual} />;
}

export function NextSeasonScreen({ id }: { id: string }): VNode {
  const season = useSeason(id);
  const usual = useMemo(
    () => typeof season !== "string" && attempt(() => seasonEditor().nextPlan(season.text, today())).value,
    [season],
  );
  if (usual) return <Setup id={id} usual={usual} />;
  return season === "loading" ? <Loading /> : <UnreadableEntry error={season} />;
}

function Setup({ id, usual }: { id: string; usual: SeasonPlan }): VNode {
  const [t, isNext] = [words(setupText), id !== "new"];
  const draft = useObservable(drafts)[id];
  const { leaving = NOBODY, ...changed } = draft ?? {};
  const plan = useMemo(() => ({ ...usual, ...withoutLeavers(usual, leaving), ...changed }), [usual, draft]);
  const { value, problem } = useMemo(() => attempt(() => planSeason(plan)), [plan, t]);
  const change = (part: Draft): void => {
    const { teams, substitutes, ...typed } = part;
    drafts.put(id, { ...draft, ...typed });
  };
  const help = useId();
  const startAgain = (): void => {
    drafts.put(id, null);
    showToast(t.cleared, { label: words(appText).undo, run: () => drafts.put(id, draft ?? null) });
  };
  return (
    <Screen
      title={isNext ? t.nextSeason : words(leagueText).create}
      up={isNext ? href("season", id, "awards") : href("season")}
      actions={
        draft && (
          <button type="button" class="button quiet" onClick={startAgain}>
            {t.startAgain}
          </button>
        )
      }
    >
      <PlanForm
        plan={plan}
        onChange={change}
        saved={value}
        problem={problem}
        hasBegun={isNext || plan.rosters.trim() !== ""}
        onCreated={() => drafts.put(id, null)}
      >
        {isNext && <Returning plan={usual} leaving={leaving} onChange={(leaving) => change({ leaving })} />}
        <label class="field">
          <span>{isNext ? t.newcomers : t.rosters}</span>
          <textarea
            rows={isNext ? 3 : 8}
            dir={plan.rosters === "" ? undefined : "auto"}
            spellcheck={false}
            placeholder={t.example}
            aria-describedby={help}
            value={plan.rosters}
            onInput={({ currentTarget }) => change({ rosters: currentTarget.value })}
          />
        </label>
        <p id={help} class="muted small">
          {isNext ? t.newcomersHelp : `${t.rostersHelp} ${t.midSeason}`}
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
