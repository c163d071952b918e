import type { VNode } from "preact";
import { type PointRules, type SeasonRules, usualPlan } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { Check, NumberField } from "../fields.tsx";
import { rulesText } from "./words.ts";

type Count = Exclude<keyof SeasonRules, "handicap" | "points">;

export function RulesFields({ rules, onChange }: { rules: SeasonRules; onChange(rules: SeasonRules): void }): VNode {
  const t = words(rulesText);
  const { handicap } = rules;
  const count = (key: Count, blank?: string): VNode => (
    <NumberField
      label={t.labels[key]}
      value={rules[key]}
      blank={blank}
      onChange={(value) => onChange({ ...rules, [key]: value ?? undefined })}
    />
  );
  const points = (key: keyof PointRules): VNode => (
    <NumberField
      label={t.labels[key]}
      value={rules.points[key] ?? 0}
      hasFraction
      onChange={(value) => onChange({ ...rules, points: { ...rules.points, [key]: value } })}
    />
  );
  const term = (key: "percent" | "base"): VNode | null =>
    handicap && (
      <NumberField
        label={t.labels[key]}
        value={handicap[key]}
        onChange={(value) => onChange({ ...rules, handicap: { ...handicap, [key]: value } })}
      />
    );
  return (
    <>
      <div class="season-fields">
        {count("games")}
        {count("lineUp", t.usual)}
        {count("firstLane", t.usual)}
      </div>
      <Check
        label={t.hasHandicap}
        value={handicap !== null}
        onChange={(has) => onChange({ ...rules, handicap: has ? usualPlan().rules.handicap : null })}
      />
      <div class="season-fields">
        {term("percent")}
        {term("base")}
        {count("enteringGames")}
        {count("rollingGames", t.all)}
        {points("game")}
        {points("series")}
        {points("bowlerGame")}
        {points("bowlerSeries")}
        {count("absentLess")}
        {count("vacancy")}
        {count("byeLess", t.usual)}
        {count("legalLineUp", t.half)}
      </div>
    </>
  );
}
