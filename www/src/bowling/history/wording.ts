import { isolate, leftToRight } from "../../../../js/catalogue.ts";
import type { ListedSeries, NightDetails, Rate, Rules } from "../../common/app-rules/rules.ts";
import { formatDate, formatNumber, language, words } from "../../common/language/language.ts";
import { sayRules, teamName } from "../card/night-words.ts";
import { detailsText } from "./details-words.ts";
import { historyText } from "./words.ts";

const NO_FIGURE = "–";

/** A bowler's name, safe inside a sentence of either direction. */
export function bowlerName(name: string | null): string {
  return name ? isolate(name) : words(historyText).noName;
}

export function seriesName({ name, team }: ListedSeries): string {
  return bowlerName(team === null ? name : teamName({ team, name }));
}

export function dayName(date: string | null): string {
  return date === null ? words(historyText).noDate : formatDate(date);
}

export function rulesName(rules: Rules): string {
  return sayRules(rules).join(" · ") || words(historyText).traditional;
}

/** The centre, the lanes and the oil pattern, as far as they are known. */
export function settingName({ centre, lanes, oil }: NightDetails): string {
  const t = words(detailsText);
  const parts = [centre && isolate(centre), lanes && t.onLanes(leftToRight(lanes)), oil && t.onOil(isolate(oil))];
  return parts.filter(Boolean).join(" – ");
}

export function figure(value: number | null): string {
  return value === null ? NO_FIGURE : formatNumber(value, { maximumFractionDigits: 2 });
}

export function percent({ made, tries }: Rate): string {
  return tries === 0 ? NO_FIGURE : formatNumber(made / tries, { style: "percent" });
}

export function inAlphabeticalOrder(names: readonly string[]): string[] {
  return names.toSorted(new Intl.Collator(language(), { numeric: true }).compare);
}
