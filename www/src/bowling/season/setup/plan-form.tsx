import type { ComponentChildren, Ref, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { seasonText } from "../../../../../js/season/words.ts";
import type { Member, SavedSeason, SeasonPlan } from "../../../common/app-rules/rules.ts";
import { digits, formatList, words } from "../../../common/language/language.ts";
import { redirect } from "../../../common/route.ts";

import { Problem } from "../../../common/ui/states.tsx";
import { NumberField, SeasonFold, TextField } from "../fields.tsx";
import { leagueText } from "../words.ts";
import { keepNewSeason } from "./keep.ts";
import { RulesFields } from "./rules-fields.tsx";
import { rulesText, setupText } from "./words.ts";

interface Props {
  /** Given by a screen that has its own button to send it with. */
  form?: Ref<HTMLFormElement>;
  plan: SeasonPlan;
  onChange(plan: SeasonPlan): void;
  /** What the plan comes to. */
  saved: SavedSeason | undefined;
  problem: string | undefined;
  /** Whether there is yet anything to find fault with. */
  hasBegun: boolean;
  onCreated?(): void;
  /** Where the teams come from. */
  children?: ComponentChildren;
}

/** What any new league is asked, beside what it would be. */
export function PlanForm({ form, plan, onChange, saved, problem, hasBegun, onCreated, children }: Props): VNode {
  const [t, named] = [words(setupText), words(rulesText)];
  const [wasSent, setSent] = useState(false);
  const isCreated = useRef(false);
  const { games, handicap } = saved?.season.rules ?? plan.rules;
  const create = (event: Event): void => {
    event.preventDefault();
    setSent(true);
    if (!saved || isCreated.current) return;
    isCreated.current = true;
    onCreated?.();
    void keepNewSeason(saved, redirect, "schedule");
  };
  return (
    <form ref={form} class="season-tiles" onSubmit={create}>
      <div class="stack">
        <TextField label={named.name} value={plan.name} onChange={(name) => onChange({ ...plan, name })} />
        {children}
        <NumberField
          label={named.labels.weeks}
          value={plan.weeks}
          blank={digits(saved?.season.weeks.length ?? "")}
          onChange={(weeks) => onChange({ ...plan, weeks })}
        />
        <SeasonFold
          title={`${t.rules}: ${t.rulesInBrief(games, handicap && t.terms(handicap.percent, handicap.base))}`}
        >
          <RulesFields saved={saved} rules={plan.rules} onChange={(rules) => onChange({ ...plan, rules })} />
        </SeasonFold>
      </div>
      <div class="stack">
        {saved && <Preview saved={saved} />}
        {problem && (wasSent ? <Problem>{problem}</Problem> : hasBegun && <p class="offer">{problem}</p>)}
        <button type="submit" class="button primary" hidden={form !== undefined}>
          {t.create}
        </button>
      </div>
    </form>
  );
}

function Preview({ saved: { season } }: { saved: SavedSeason }): VNode {
  const { teams, substitutes = [], weeks } = season;
  const pool = substitutes.length > 0 ? [{ name: words(seasonText).substitutes, bowlers: substitutes }] : [];
  return (
    <section class="panel stack season-preview">
      <h2>{words(leagueText).size(teams.length, weeks.length)}</h2>
      {[...teams, ...pool].map(({ name, bowlers }, place) => (
        <p key={place}>
          <b>
            <bdi>{name}</bdi>
          </b>
          <br />
          {formatList(bowlers.map(memberText))}
        </p>
      ))}
    </section>
  );
}

export function memberText({ name, entering }: Member): string {
  return isolate(name) + (typeof entering === "number" ? ` (${digits(entering)})` : "");
}
