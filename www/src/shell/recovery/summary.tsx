import "./recovery.css";
import type { VNode } from "preact";
import { isolate } from "../../../../js/catalogue.ts";
import { bowlerName, dayName } from "../../bowling/history/wording.ts";
import { historyText } from "../../bowling/history/words.ts";
import { leagueName } from "../../bowling/season/wording.ts";
import { leagueText } from "../../bowling/season/words.ts";
import { tournamentName, tournamentText } from "../../bowling/tournament/words.ts";
import type { Summary, SummedGame } from "../../common/app-rules/rules.ts";
import { digits, formatList, words } from "../../common/language/language.ts";
import { records } from "../../common/storage/memory.ts";
import { lobbyText } from "../../jungle/lobby/words.ts";
import { nameOf, resultLabel } from "../../jungle/match/players.ts";
import { jungleText } from "../../jungle/match/words.ts";
import { summaryText } from "./words.ts";

/** A stored game in a few lines. */
export function GameSummary({ id }: { id: string }): VNode {
  const [title, ...lines] = linesOf(records().summary(id));
  return (
    <div class="keeping-summary">
      <h2>{title}</h2>
      {lines.map((line, place) => (
        <p key={place}>{line}</p>
      ))}
    </div>
  );
}

function linesOf(summary: Summary | null): string[] {
  if (summary === null) return [words(summaryText).unreadable];
  if (summary.kind === "match") return matchLines(summary);
  if (summary.kind === "season") {
    return [isolate(leagueName(summary.name)), words(leagueText).size(summary.teams, summary.weeks)];
  }
  if (summary.kind === "tournament") {
    return [isolate(tournamentName(summary.name)), words(tournamentText).entrants(summary.entrants)];
  }
  const { date, label, games } = summary;
  const title = [dayName(date), label && isolate(label)].filter(Boolean).join(" – ");
  const scoresOf = (name: string): string => formatList(games.filter(({ bowler }) => bowler === name).map(scoreOf));
  const names = [...new Set(games.map(({ bowler }) => bowler))];
  return [title, ...names.map((name) => `${bowlerName(name)}: ${scoresOf(name)}`)];
}

export function scoreOf({ score, state }: Pick<SummedGame, "score" | "state">): string {
  const { states } = words(historyText);
  if (state === "done" || state === "total") return digits(score);
  return `${digits(score)} ${states[state === "absent" || state === "left" ? state : "unfinished"]}`;
}

function matchLines(match: Extract<Summary, { kind: "match" }>): string[] {
  const [t, lobby] = [words(summaryText), words(lobbyText)];
  const { saved, finished } = match;
  const moves = saved.record.actions.filter(({ type }) => type !== "draft").length;
  return [
    `${words(jungleText).title}: ${lobby.versus(nameOf(saved, 0), nameOf(saved, 1))}`,
    finished ? resultLabel(match) : lobby.unfinished,
    t.moves(moves),
  ];
}
