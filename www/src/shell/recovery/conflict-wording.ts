// What a conflict is about, and its values, in words.

import { isolate, leftToRight } from "../../../../js/catalogue.ts";
import { seasonText } from "../../../../js/season/words.ts";
import { bowlerName, rulesName } from "../../bowling/history/wording.ts";
import { rulesText } from "../../bowling/season/setup/words.ts";
import { weekName } from "../../bowling/season/wording.ts";
import { tournamentText } from "../../bowling/tournament/words.ts";
import type { Choice, Conflict } from "../../common/app-rules/rules.ts";
import { digits, formatDate, formatList, words } from "../../common/language/language.ts";
import { isSame } from "../../common/storage/entry.ts";
import { heldEntry } from "../../common/storage/memory.ts";
import { resultLabel } from "../../jungle/match/players.ts";
import { openMatch, type SavedMatch } from "../../jungle/match/rules.ts";
import { describeEvent } from "../../jungle/match/sentences.ts";
import { conflictText } from "./conflict-words.ts";
import { scoreOf } from "./summary.tsx";
import { summaryText } from "./words.ts";

const ITEMS = ["state", "weeks", "teams", "members", "bowlers", "games", "lines"];
const isItem = (name: string, field: string): boolean => ITEMS.includes(name) && !field.startsWith("rules/");

export function subjectText({ field, subject: { name, week, team, bowler, against, game } }: Conflict): string {
  const t = words(conflictText);
  const place = [
    week !== null && weekName(week),
    team && isolate(team),
    bowler !== null && bowlerName(bowler),
    against && words(tournamentText).against(isolate(against)),
    game !== null && t.game(game + 1),
    field.startsWith("next") && t.nextGame,
  ].filter(Boolean);
  return [
    ...place,
    isItem(name, field)
      ? place.length === 0 && t.whole
      : label(field.startsWith("names/") ? "name" : field === "play" ? "moves" : name, field),
  ]
    .filter(Boolean)
    .join(" – ");
}

export function isRemoval({ field, subject: { name } }: Conflict, value: unknown): boolean {
  return isItem(name, field) && (value === null || value === "binned");
}

/** No two are alike: where the words would be, the stored values follow them. */
export function choiceTexts(conflict: Conflict): string[] {
  const texts = conflict.choices.map((choice) => choiceText(conflict, choice));
  const isAlike = conflict.clash === null && new Set(texts).size < texts.length;
  const details = conflict.choices.map(({ value }) => JSON.stringify(value));
  const shared = [...(details[0] ?? "")].findIndex((_, at) =>
    details.some((detail) => detail[at] !== details[0]?.[at]),
  );
  const from = Math.max(0, shared - 20);
  return texts.map((text, place) =>
    isAlike ? `${text}\n${leftToRight(details[place]?.slice(from, from + 80) ?? "")}` : text,
  );
}

function label(name: string, field: string): string {
  const rules: Record<string, string> = words(rulesText).labels;
  const own: Record<string, string> = { ...words(tournamentText).labels, ...words(conflictText).fields };
  return (
    (field.startsWith("rules/") ? (rules[name] ?? own[name]) : (own[name] ?? rules[name])) ??
    words(conflictText).fields.person
  );
}

function choiceText(
  { id, field, subject: { name, scores }, choices, clash }: Conflict,
  { value, names, card }: Choice,
): string {
  const t = words(conflictText);
  if (field === "state") return value === "live" ? t.kept : t.deleted;
  if (field === "play") return playText(id, value, choices);
  if (clash === "bowls-twice") return `${t.notCounted}: ${valueText(value, true)}`;
  if (isItem(name, field)) return clash ? t.notCounted : value ? t.kept : t.removed(scores);
  if (card) {
    if (card.state === "out" || card.state === "baker" || card.state === "awaited") return t.words[card.state];
    return scoreOf(card) + (card.marks ? `\n${leftToRight(digits(card.marks))}` : "");
  }
  if (name === "matches" && value) {
    return names.map((teams) => [...teams.map(isolate), words(seasonText).bye].slice(0, 2).join(" / ")).join("\n");
  }
  if (names[0]) return formatList(names[0].map(bowlerName));
  if (name === "rules") return rulesName(Object(value));
  if (name === "final" && (value === "stepladder" || value === "bracket")) return words(tournamentText).finals[value];
  if (name === "night" && value) return words(summaryText).atLane;
  if (name === "date" && typeof value === "string") return formatDate(value);
  return valueText(value, name === "score");
}

function valueText(value: unknown, isTerm: boolean): string {
  const t = words(conflictText);
  const terms: Record<string, string> = t.words;
  if (value === null) return t.nothing;
  if (typeof value === "boolean") return value ? t.yes : t.no;
  if (typeof value === "number") return words(seasonText).number(value);
  if (typeof value === "string") return (isTerm && terms[value]) || isolate(value);
  if (Array.isArray(value)) return formatList(value.map((part) => valueText(part, isTerm)));
  const parts = Object.entries(Object(value)).map(
    ([key, part]) => `${label(key, "")}: ${valueText(part, key !== "note")}`,
  );
  return parts.join("\n");
}

/** The first move in which a match's lines of play differ, and where this one has got to. */
function playText(id: string, value: unknown, choices: readonly Choice[]): string {
  const savedOf = (play: unknown): SavedMatch => JSON.parse(String(play));
  const saved = {
    ...savedOf(value),
    names: (heldEntry(id)?.data as SavedMatch | undefined)?.names ?? savedOf(value).names,
  };
  const { actions } = saved.record;
  const others = choices.map((choice) => savedOf(choice.value).record.actions);
  const first = actions.findIndex((action, at) => others.some((other) => !isSame(other[at], action)));
  try {
    const whole = openMatch(saved);
    const upToIt = {
      ...saved,
      resigned: null,
      away: undefined,
      record: { ...saved.record, actions: actions.slice(0, first + 1) },
    };
    const events = first < 0 ? [] : openMatch(upToIt).position.latest.map((event) => describeEvent(event, saved));
    const moves = words(summaryText).moves(actions.filter(({ type }) => type !== "draft").length);
    return [moves, events.join(" "), whole.finished && resultLabel(whole)].filter(Boolean).join("\n");
  } catch {
    return words(summaryText).unreadable;
  }
}
