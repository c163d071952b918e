import "./recovery.css";
import type { VNode } from "preact";
import { isolate, leftToRight } from "../../../../js/catalogue.ts";
import { detailsText } from "../../bowling/history/details-words.ts";
import { bowlerName, dayName, rulesName, settingName } from "../../bowling/history/wording.ts";
import { historyText } from "../../bowling/history/words.ts";
import { type Summary, type SummedGame, summariseRecord } from "../../common/app-rules/rules.ts";
import { digits, formatList, words } from "../../common/language/language.ts";
import type { Entry } from "../../common/storage/entry.ts";
import { lobbyText } from "../../jungle/lobby/words.ts";
import { nameOf, resultLabel } from "../../jungle/match/players.ts";
import { jungleText } from "../../jungle/match/words.ts";
import { seasonLines } from "./season-lines.ts";
import { summaryText } from "./words.ts";

/** A stored game in a few lines. Beside `others`, it is given in full, with what they lack marked. */
export function GameSummary({ entry, others }: { entry: Entry; others?: readonly Entry[] }): VNode {
  const [title, ...lines] = linesOf(entry, others !== undefined);
  const elsewhere = others?.map((other) => linesOf(other, true)) ?? [];
  const marked = (line = ""): VNode | string =>
    elsewhere.every((lines) => lines.includes(line)) ? line : <mark>{line}</mark>;
  // A whole season is too long to compare by eye.
  const shown = entry.kind === "season" && others ? lines.filter((line) => marked(line) !== line) : lines;
  return (
    <div class="keeping-summary">
      <h2>{marked(title)}</h2>
      {shown.map((line, place) => (
        <p key={place}>{marked(line)}</p>
      ))}
    </div>
  );
}

function linesOf({ kind, data }: Entry, inFull: boolean): string[] {
  const summary = summariseRecord(JSON.stringify([kind, data]));
  if (summary === null) return [words(summaryText).unreadable];
  if (summary.kind === "match") return matchLines(summary);
  if (summary.kind === "season") return seasonLines(summary.saved, inFull);
  const { date, label, details, rules, games } = summary;
  const title = [dayName(date), label && isolate(label), inFull && rulesName(rules)].filter(Boolean).join(" – ");
  const described = [settingName(details), details.note && isolate(details.note)].filter(Boolean);
  if (inFull) return [title, ...described, ...games.map(gameLine)];
  const scoresOf = (name: string): string => formatList(games.filter(({ bowler }) => bowler === name).map(scoreOf));
  const names = [...new Set(games.map(({ bowler }) => bowler))];
  return [title, ...names.map((name) => `${bowlerName(name)}: ${scoresOf(name)}`)];
}

function scoreOf({ score, state }: SummedGame): string {
  const { states } = words(historyText);
  if (state === "done" || state === "total") return digits(score);
  return `${digits(score)} ${states[state === "absent" || state === "left" ? state : "unfinished"]}`;
}

function gameLine(game: SummedGame): string {
  const t = words(historyText);
  const details = [
    game.team && isolate(game.team),
    game.handicap > 0 && t.handicap(game.handicap),
    game.ball && words(detailsText).withBall(isolate(game.ball)),
  ];
  const line = [`${t.gameOf(game.game + 1, bowlerName(game.bowler))}: ${scoreOf(game)}`, ...details];
  return line.filter(Boolean).join(" – ") + (game.marks ? `\n${leftToRight(digits(game.marks))}` : "");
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
