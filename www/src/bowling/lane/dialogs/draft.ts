import { digits, words } from "../../../common/language/language.ts";
import { preference } from "../../../common/storage/preferences.ts";
import { handicapFor, type LineUp, type LineUpBowler, type NightView } from "../../card/rules.ts";
import { wholeNumber } from "./form.tsx";
import { laneDialogText } from "./words.ts";

/** A line-up while it is being typed. */
export interface Draft extends Omit<LineUp, "bowlers"> {
  bowlers: DraftBowler[];
  handicaps: "none" | "typed" | "average";
  base: string;
  percent: string;
}

export interface DraftBowler extends Omit<LineUpBowler, "handicap" | "score"> {
  key: number;
  handicap: string;
  average: string;
  score: string;
}

/** A night stores only the handicaps, so how they were worked out is remembered apart. */
const lastTerms = preference("handicap-terms", (stored) => {
  const { base = "220", percent = "90", averages } = Object(stored);
  return { base: String(base), percent: String(percent), averages: Object(averages) as Record<string, unknown> };
});

export function draftOf({ lineUp }: NightView): Draft {
  const { base, percent, averages } = lastTerms.get();
  const shown = (number: number): string => (number === 0 ? "" : digits(number));
  const bowlers = lineUp.bowlers.map((bowler, key) => {
    const average = averages[bowler.name];
    const typed = { handicap: shown(bowler.handicap), score: shown(bowler.score) };
    return { ...bowler, ...typed, key, average: typeof average === "string" ? digits(average) : "" };
  });
  const draft: Draft = { ...lineUp, bowlers, base: digits(base), percent: digits(percent), handicaps: "average" };
  if (lineUp.bowlers.every(({ handicap }) => handicap === 0)) return { ...draft, handicaps: "none" };
  const fits = bowlers.every((bowler, place) => previewHandicap(draft, bowler) === lineUp.bowlers[place]?.handicap);
  return fits ? draft : { ...draft, handicaps: "typed" };
}

export function rememberTerms({ base, percent, bowlers, handicaps }: Draft): void {
  if (handicaps !== "average") return;
  const latin = (typed: string): string => (typed.trim() === "" ? "" : String(wholeAverage(typed)));
  const averages = Object.fromEntries(bowlers.map(({ name, average }) => [name.trim(), latin(average)]));
  lastTerms.set({ base: latin(base), percent: latin(percent), averages });
}

/** Throws if a number cannot be read. Teams with nobody in them are left out. */
export function lineUpOf(draft: Draft): LineUp {
  const t = words(laneDialogText);
  const { date, label, rules } = draft;
  const manned = [...draft.teams.keys()].filter((team) => draft.bowlers.some((bowler) => bowler.team === team));
  const bowlers = draft.bowlers.map((bowler) => ({
    was: bowler.was,
    name: bowler.name,
    team: bowler.team !== null && manned.includes(bowler.team) ? manned.indexOf(bowler.team) : null,
    handicap: handicapOf(draft, bowler),
    part: bowler.part,
    score: bowler.part === "absent" ? wholeNumber(bowler.score || "0", t.absentScore) : 0,
  }));
  return { date, label, rules, teams: manned.map((team) => draft.teams[team] ?? ""), bowlers };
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
  if (handicaps === "typed") return wholeNumber(handicap.trim() || "0", t.handicap);
  if (handicaps === "none" || average.trim() === "") return 0;
  return handicapFor(wholeAverage(average), wholeNumber(base, t.base), wholeNumber(percent, t.percent));
}

/** League sheets often print an average with a fraction, which counts for nothing. */
function wholeAverage(typed: string): number {
  return wholeNumber(typed.trim().replace(/[.,٫]\p{Nd}*$/u, ""), words(laneDialogText).average);
}
