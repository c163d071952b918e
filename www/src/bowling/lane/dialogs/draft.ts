import {
  absentScore,
  handicapFor,
  type LineUp,
  type LineUpBowler,
  type LineUpForm,
  type LineUpTeam,
  usualHandicapTerms,
} from "../../../common/app-rules/rules.ts";
import { digits, words } from "../../../common/language/language.ts";
import { preference } from "../../../common/storage/preferences.ts";
import { numberOrZero, typedHandicap, wholeNumber } from "./form.tsx";
import { laneDialogText } from "./words.ts";

export const NEWCOMER: LineUpBowler = {
  ...{ id: null, name: "", team: null, handicap: 0, part: "bowling" },
  ...{ score: null, average: null, replaces: null },
};

/** A line-up while it is being typed. */
export interface Draft extends Omit<LineUp, "bowlers" | "teams"> {
  bowlers: DraftBowler[];
  teams: DraftTeam[];
  handicaps: "none" | "typed" | "average";
  asksAverages: boolean;
  base: string;
  percent: string;
}

export interface DraftProps {
  draft: Draft;
  edit(change: (draft: Draft) => Partial<Draft>): void;
}

export interface DraftTeam extends Omit<LineUpTeam, "handicap"> {
  handicap: string;
}

export interface DraftBowler extends Omit<LineUpBowler, "handicap" | "score" | "average"> {
  key: number;
  handicap: string;
  average: string;
  /** The night's own, which stays while the field for an average is hidden. */
  storedAverage: number | null;
  score: string;
  /** Whether it is only a line to type in, which is nobody while it has no name. */
  isSpare?: boolean;
}

/** A night does not store how its handicaps were worked out, so that is remembered apart. */
const lastTerms = preference("handicap-terms", (stored) => {
  const { base, percent, averages } = Object(stored);
  const text = (value: unknown): string | undefined => (value === undefined ? undefined : String(value));
  return { base: text(base), percent: text(percent), averages: Object(averages) as Record<string, unknown> };
});

export function draftOf({ lineUp, asksAverages }: LineUpForm): Draft {
  const usual = usualHandicapTerms();
  const { base = usual.base, percent = usual.percent, averages } = lastTerms.get();
  const shown = (number: number): string => (number === 0 ? "" : digits(number));
  const bowlers = lineUp.bowlers.map((bowler) => {
    const remembered = averages[bowler.name];
    const average = digits(bowler.average ?? (typeof remembered === "string" ? remembered : ""));
    const typed = { handicap: shown(bowler.handicap), score: digits(bowler.score ?? ""), average };
    return { ...bowler, ...typed, key: bowler.id ?? 0, storedAverage: bowler.average ?? null };
  });
  const teams = lineUp.teams.map((team) => ({ ...team, handicap: shown(team.handicap) }));
  const draft: Draft = {
    ...lineUp,
    bowlers,
    teams,
    asksAverages,
    base: digits(base),
    percent: digits(percent),
    handicaps: "average",
  };
  if (lineUp.bowlers.every(({ handicap }) => handicap === 0)) return { ...draft, handicaps: "none" };
  const fits = bowlers.every(
    (bowler, place) => previewHandicap(draft, { ...bowler, handicap: "" }) === lineUp.bowlers[place]?.handicap,
  );
  return fits ? draft : { ...draft, handicaps: "typed" };
}

export function rememberTerms({ base, percent, bowlers, handicaps }: Draft): void {
  if (handicaps !== "average") return;
  const latin = (typed: string): string => (typed.trim() === "" ? "" : String(wholeAverage(typed)));
  const averages = Object.fromEntries(bowlers.map(({ name, average }) => [name.trim(), latin(average)]));
  lastTerms.set({ base: latin(base), percent: latin(percent), averages });
}

/** What the user changed from `start`, made on `other` instead. */
export function carriedOver(start: Draft, draft: Draft, other: Draft): Draft {
  const changes = <Item extends object>(before: Item | undefined, after: Item): Partial<Item> =>
    Object.fromEntries(Object.entries(after).filter(([key, value]) => Object(before)[key] !== value)) as Partial<Item>;
  const sameBowlerIn = ({ bowlers }: Draft, { key }: DraftBowler): DraftBowler | undefined =>
    bowlers.find((bowler) => bowler.key === key);
  const edits = draft.bowlers.map((bowler) => changes(sameBowlerIn(start, bowler), bowler));
  const bowlers = draft.bowlers.map((bowler, place) => ({
    ...bowler,
    ...sameBowlerIn(other, bowler),
    ...edits[place],
  }));
  const setsHandicaps = edits.some(({ handicap, average }) => handicap || average);
  return {
    ...other,
    ...changes(start, draft),
    ...(draft.bowlers !== start.bowlers && { bowlers }),
    ...(setsHandicaps && { handicaps: draft.handicaps }),
  };
}

/** Whether the bowlers have more to them than their names. */
export function isMoreThanNames({ teams, handicaps, asksAverages, bowlers }: Draft): boolean {
  return teams.length > 0 || handicaps !== "none" || asksAverages || bowlers.some(({ part }) => part !== "bowling");
}

/** Whether each team has an order of its own, so that its bowlers are listed together. */
export function isGrouped({ teams, format, baker }: Draft): boolean {
  return teams.length > 0 && (format.sideBySide || baker);
}

export function inListedOrder(draft: Draft): DraftBowler[] {
  const rank = ({ team }: DraftBowler): number => team ?? draft.teams.length;
  return isGrouped(draft) ? draft.bowlers.toSorted((a, b) => rank(a) - rank(b)) : draft.bowlers;
}

export function teamHasBowlers({ bowlers }: Draft, team: number): boolean {
  return bowlers.some((bowler) => bowler.team === team && bowler.part !== "out");
}

/** Throws if a number cannot be read. */
export function lineUpOf(draft: Draft): LineUp {
  const t = words(laneDialogText);
  const { date, label, rules, format, baker } = draft;
  const teams = draft.teams.map(({ name, typed, handicap }) => ({
    name,
    typed,
    handicap: numberOrZero(handicap, t.teamHandicap),
  }));
  const isSomeone = ({ isSpare, name }: DraftBowler): boolean => !isSpare || name.trim() !== "";
  const bowlers = inListedOrder(draft)
    .filter(isSomeone)
    .map((bowler) => ({
      id: bowler.id,
      name: bowler.name,
      team: bowler.team,
      handicap: handicapOf(draft, bowler),
      part: bowler.part,
      score: bowler.part === "absent" && bowler.score.trim() !== "" ? wholeNumber(bowler.score, t.absentScore) : null,
      average: averageOf(draft, bowler),
      replaces: bowler.replaces,
    }));
  return { date, label, rules, format, baker, teams, bowlers };
}

export function showsAverage({ handicaps, baker, asksAverages }: Draft, { part }: DraftBowler): boolean {
  return !baker && (asksAverages || handicaps === "average" || part === "absent");
}

function averageOf(draft: Draft, bowler: DraftBowler): number | null {
  return showsAverage(draft, bowler) ? typedAverage(bowler.average) : bowler.storedAverage;
}

export function typedAverage(typed: string): number | null {
  return typed.trim() === "" ? null : wholeAverage(typed);
}

/** What an absentee scores if no score is set. It is empty while their average cannot be read. */
export function previewAbsentScore(draft: Draft, bowler: DraftBowler): string {
  try {
    return digits(absentScore(draft.format, averageOf(draft, bowler)));
  } catch {
    return "";
  }
}

export function previewHandicap(draft: Draft, bowler: DraftBowler): number | null {
  try {
    return handicapOf(draft, bowler);
  } catch {
    return null;
  }
}

function handicapOf({ handicaps, base, percent }: Draft, { handicap, average }: DraftBowler): number {
  const t = words(laneDialogText);
  if (handicaps === "none") return 0;
  if (handicaps === "typed" || average.trim() === "") return typedHandicap(handicap, t.handicap);
  return handicapFor(wholeAverage(average), wholeNumber(base, t.base), wholeNumber(percent, t.percent));
}

/** League sheets often print an average with a fraction, which counts for nothing. */
function wholeAverage(typed: string): number {
  return wholeNumber(typed.trim().replace(/[.,٫]\p{Nd}*$/u, ""), words(laneDialogText).average);
}
