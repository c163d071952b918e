import { isolate } from "../../../../js/catalogue.ts";
import { seasonText } from "../../../../js/season/words.ts";
import { rulesText } from "../../bowling/season/setup/words.ts";
import { leagueName, weekName } from "../../bowling/season/wording.ts";
import { leagueText } from "../../bowling/season/words.ts";
import type { Line, Member, SavedSeason, Side } from "../../common/app-rules/rules.ts";
import { digits, formatList, words } from "../../common/language/language.ts";
import { summaryText } from "./words.ts";

/** A season in a few lines or, in full, a line for each thing that two versions may differ in. */
export function seasonLines({ season, nights }: SavedSeason, inFull: boolean): string[] {
  const { name, rules, teams, substitutes = [], weeks } = season;
  const t = words(seasonText);
  const brief = [isolate(leagueName(name)), words(leagueText).size(teams.length, weeks.length)];
  if (!inFull) return brief;

  const { handicap, points, ...counts } = rules;
  const labels: Record<string, string> = words(rulesText).labels;
  const member = ({ name, entering }: Member): string => `${isolate(name)} ${digits(entering ?? "")}`.trim();
  const score = (game: Line["games"][number]): string =>
    typeof game === "number" ? digits(game) : game === "absent" ? t.absentMark : game === "out" ? "–" : "…";
  const line = ({ bowler, games }: Line): string => [isolate(bowler ?? t.vacancy), ...games.map(score)].join(" ");
  const team = (side: Side | null): string => (side ? isolate(teams[side.team]?.name ?? "") : t.bye);
  const weekLines = weeks.flatMap(({ date, matches, positionRound, startsHalf }, week) => {
    const title = weekName(week);
    const scores = (side: Side | null): string[] => {
      const isAtLane = nights.some((link) => link.week === week && link.team === side?.team);
      const parts = [
        side?.forfeit && t.forfeit,
        isAtLane && words(summaryText).atLane,
        ...(side?.lines.map(line) ?? []),
      ];
      return parts.some(Boolean) ? [[title, team(side), ...parts].filter(Boolean).join(" – ")] : [];
    };
    const meetings = formatList(matches.map(({ sides }) => sides.map(team).join(" / ")));
    return [
      [weekName(week, date), positionRound && t.positionRound, startsHalf && t.standings, meetings]
        .filter(Boolean)
        .join(" – "),
      ...matches.flatMap(({ sides, points }) => [
        ...sides.flatMap(scores),
        ...(points
          ? [`${title} – ${t.byHand(isolate(points.note ?? ""))} ${points.won.map(t.number).join(" / ")}`]
          : []),
      ]),
    ];
  });
  return [
    ...brief,
    ...Object.entries({ ...handicap, ...points, ...counts }).map(
      ([key, value]) => `${labels[key]}: ${t.number(value ?? 0)}`,
    ),
    ...[...teams, { name: t.substitutes, bowlers: substitutes }].map(
      (team) => `${isolate(team.name)}: ${formatList(team.bowlers.map(member))}`,
    ),
    ...weekLines,
  ];
}
