import type { VNode } from "preact";
import type { PointRules, SeasonRules } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { NumberField } from "../fields.tsx";
import type { RulesProps } from "./rules-fields.tsx";
import { rulesText } from "./words.ts";

type Count = Exclude<keyof SeasonRules, "handicap" | "teamHandicap" | "points" | "tieBreak" | "oneAwardEach">;
/** `blank` is what an empty field stands for. */
type Field<Key> = (key: Key, blank?: string) => VNode | null;

interface Fields {
  count: Field<Count>;
  points: Field<keyof PointRules>;
  term: Field<"percent" | "base" | "max">;
  teamTerm: Field<"percent" | "max">;
}

/** The field of each number in a league's rules. */
export function numberFields({ rules, onChange }: RulesProps): Fields {
  const { labels } = words(rulesText);
  const { handicap, teamHandicap, points } = rules;
  const field = (
    label: string,
    value: number | undefined,
    blank: string | undefined,
    changed: (value: number | undefined) => Partial<SeasonRules>,
    hasFraction = false,
  ): VNode => (
    <NumberField
      {...{ label, value, blank, hasFraction }}
      onChange={(typed) => onChange({ ...rules, ...changed(typed ?? undefined) })}
    />
  );
  return {
    count: (key, blank) => field(labels[key], rules[key], blank, (value) => ({ [key]: value })),
    points: (key, blank) =>
      field(
        labels[key],
        points[key] ?? (blank ? undefined : 0),
        blank,
        (value) => ({ points: { ...points, [key]: value } }),
        !blank,
      ),
    term: (key, blank) =>
      handicap && field(labels[key], handicap[key], blank, (value) => ({ handicap: { ...handicap, [key]: value } })),
    teamTerm: (key, blank) =>
      teamHandicap
        ? field(labels[key === "max" ? "teamMax" : "teamPercent"], teamHandicap[key], blank, (value) => ({
            teamHandicap: { ...teamHandicap, [key]: value },
          }))
        : null,
  };
}
