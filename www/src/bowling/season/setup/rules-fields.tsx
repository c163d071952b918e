import type { VNode } from "preact";
import { type SavedSeason, type SeasonRules, usualPlan } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { Check, SeasonFold } from "../fields.tsx";
import { MoreRules } from "./more-rules.tsx";
import { numberFields } from "./number-fields.tsx";
import { rulesText } from "./words.ts";

export interface RulesProps {
  rules: SeasonRules;
  /** The league under these rules, if it can be. */
  saved: SavedSeason | undefined;
  onChange(rules: SeasonRules): void;
}

export function RulesFields(props: RulesProps): VNode {
  const [t, { rules, onChange }] = [words(rulesText), props];
  const { count, points, term } = numberFields(props);
  return (
    <>
      <div class="season-fields">
        {count("games")}
        {points("game")}
        {points("series")}
      </div>
      <Check
        label={t.hasHandicap}
        value={rules.handicap !== null}
        onChange={(has) => onChange({ ...rules, handicap: has ? usualPlan().rules.handicap : null })}
      />
      <div class="season-fields">
        {term("percent")}
        {term("base")}
      </div>
      <SeasonFold title={t.more}>
        <MoreRules {...props} />
      </SeasonFold>
    </>
  );
}
