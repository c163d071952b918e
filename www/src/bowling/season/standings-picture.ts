import { isolate } from "../../../../js/catalogue.ts";
import type { Row, ScoreTable } from "../../../../js/night/score-tables.ts";
import { tablesOf, when } from "../../../../js/season/pages.ts";
import { day } from "../../../../js/season/parts.ts";
import { titleText } from "../../../../js/season/results.ts";
import { placeOf } from "../../../../js/season/tables.ts";
import { lanesOf, teamName, tieBreakPins } from "../../../../js/season/wording.ts";
import type { MatchOutcome, WeeklySheet } from "../../common/app-rules/rules.ts";
import { savePicture } from "../recap/picture.ts";
import { drawingOf } from "./drawing.ts";
import { leagueName } from "./wording.ts";

/** The current standings, the week's results and the next lanes. */
export function saveStandingsPicture(sheet: WeeklySheet): void {
  const drawing = drawingOf(sheet, () => "");
  const { t } = drawing;
  const [n, c, [caption = "", teams = []] = []] = [t.number, t.columns, tablesOf(drawing)[0]];
  const row = (text: string, ...cells: string[]): Row => ({
    name: { text },
    kind: "bowler",
    cells: cells.map((text) => ({ text })),
  });
  const table = (text: string, columns: string[], rows: Row[]): ScoreTable[] =>
    rows.length > 0 ? [{ columns, groups: [{ team: { text, place: 0 }, rows }] }] : [];
  const meeting = ({ sides }: MatchOutcome): string =>
    [...sides.map(({ team }) => isolate(teamName(drawing, team))), t.bye].slice(0, 2).join(" / ");

  const pins = tieBreakPins(sheet);
  const places = teams.map((team) =>
    row(`${placeOf(t, teams, team)}\u2002${isolate(team.name)}`, n(team.won), n(team.lost), n(team[pins])),
  );
  const [last, next] = [sheet.weeks[sheet.week - 1], sheet.weeks[(sheet.nextWeek ?? 0) - 1]];
  const decided = last?.matches.filter(({ isDecided }) => isDecided) ?? [];
  const results = decided.map((outcome) => row(meeting(outcome), outcome.sides.map(({ won }) => n(won)).join(" / ")));
  const lanes = next?.matches.map((outcome) => row(meeting(outcome), lanesOf(drawing, outcome))) ?? [];
  const { champion } = sheet.standings;
  savePicture({
    title: leagueName(sheet.name),
    facts: [when(drawing), day(drawing, last?.date)].filter(Boolean),
    result: champion ? `${t.champions}: ${titleText(drawing, champion)}` : "",
    tables: [
      ...table(caption || t.standings, [c.won, c.lost, pins === "pins" ? c.pins : c.withHandicap], places),
      ...table(t.results(n(sheet.week)), [c.points], results),
      ...table(
        [t.nextWeek(n(sheet.nextWeek ?? 0)), day(drawing, next?.date)].filter(Boolean).join(" – "),
        [c.lanes],
        lanes,
      ),
    ],
    games: [],
    fileName: `standings-week-${sheet.week}`,
  });
}
