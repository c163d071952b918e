import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { usualPlan } from "../../../common/app-rules/rules.ts";
import { digits, words } from "../../../common/language/language.ts";
import { Select } from "../../../common/ui/select.tsx";
import { Check } from "../fields.tsx";
import { attempt } from "../problems.ts";
import { seasonEditor } from "../season-editor.ts";
import { type ExampleName, exampleTexts } from "./examples.ts";
import { numberFields } from "./number-fields.tsx";
import type { RulesProps } from "./rules-fields.tsx";
import { rulesText } from "./words.ts";

/** The by-laws that most leagues leave alone, each over what it would mean in this one. */
export function MoreRules(props: RulesProps): VNode {
  const [t, { rules, saved, onChange }] = [words(rulesText), props];
  const { count, points, term, teamTerm } = numberFields(props);
  const figures = useMemo(() => saved && attempt(() => seasonEditor().examples(JSON.stringify(saved))).value, [saved]);
  const examples = figures && saved && exampleTexts(figures, saved.season.rules);
  const rule = (name: ExampleName, ...fields: ComponentChildren[]): VNode => (
    <div class="season-rule">
      {fields}
      <p class="muted small">{examples?.[name]}</p>
    </div>
  );
  const group = (title: string, ...content: ComponentChildren[]): VNode => (
    <fieldset class="season-rules">
      <legend>{title}</legend>
      {content}
    </fieldset>
  );
  const check = (label: string, value: unknown, changed: (isOn: boolean) => Partial<typeof rules>): VNode => (
    <Check label={label} value={Boolean(value)} onChange={(isOn) => onChange({ ...rules, ...changed(isOn) })} />
  );
  const { handicap } = rules;
  const percent = usualPlan().rules.handicap?.percent ?? 0;
  const tieBreaks = (["handicap-pins", "scratch-pins"] as const).map((value) => [value, t.tieBreaks[value]] as const);
  return (
    <>
      {group(
        t.groups.handicaps,
        handicap && rule("max", term("max", t.none)),
        handicap &&
          rule(
            "negative",
            check(t.labels.negative, handicap.negative, (isOn) => ({
              handicap: { ...handicap, negative: isOn || undefined },
            })),
          ),
        rule(
          "teamHandicap",
          check(t.labels.teamHandicap, rules.teamHandicap, (isOn) => ({
            teamHandicap: isOn ? { percent } : undefined,
          })),
          teamTerm("percent"),
          teamTerm("max", t.none),
        ),
      )}
      {group(
        t.groups.averages,
        rule("enteringGames", count("enteringGames")),
        rule("rollingGames", count("rollingGames", t.all)),
        rule("maxDrop", count("maxDrop", t.none)),
      )}
      {group(
        t.groups.lineUps,
        rule(
          "lineUp",
          count("lineUp", digits(figures?.lineUp ?? "")),
          count("legalLineUp", figures ? digits(figures.legalLineUp) : t.half),
        ),
        rule("absent", typeof rules.absentPercent !== "number" && count("absentLess"), count("absentPercent", t.none)),
        rule("vacancy", count("vacancy")),
        rule("lanes", count("firstLane", digits(1))),
      )}
      {group(
        t.groups.points,
        rule("bowlerPoints", points("bowlerGame"), points("bowlerSeries")),
        rule("pinsForPoint", points("pinsForPoint", t.none)),
        rule("byeLess", count("byeLess", digits(figures?.byeLess ?? ""))),
        rule(
          "tieBreak",
          <Select
            label={t.labels.tieBreak}
            options={tieBreaks}
            value={rules.tieBreak ?? "handicap-pins"}
            onChange={(tieBreak) => onChange({ ...rules, tieBreak })}
          />,
        ),
      )}
      {group(
        t.groups.awards,
        rule("awardGames", count("awardGames", t.twoThirds)),
        rule(
          "oneAwardEach",
          check(t.labels.oneAwardEach, rules.oneAwardEach, (isOn) => ({ oneAwardEach: isOn || undefined })),
        ),
      )}
    </>
  );
}
