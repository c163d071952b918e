import type { Rules } from "../bowling.ts";
import { catalogue, persianDigits as fa } from "../catalogue.ts";

export const nightText = catalogue(
  {
    game: (game: number) => `Game ${game}`,
    series: "Series",
    loneBowler: "Bowler",
    unnamed: (place: number) => `Bowler ${place}`,
    unnamedTeam: (place: number) => `Team ${place}`,
    currentFrame: "Current-frame scoring",
    noTap: (count: number) => `${count}-pin no-tap`,
    short: "Five frames",
    states: { absent: "absent", left: "left the game", out: "not in this game", total: "total only" },
  },
  {
    game: (game) => `بازی ${fa(game)}`,
    series: "مجموع",
    loneBowler: "بازیکن",
    unnamed: (place) => `بازیکن ${fa(place)}`,
    unnamedTeam: (place) => `تیم ${fa(place)}`,
    currentFrame: "امتیازشماری فریم جاری",
    noTap: (count) => `نوتپ ${fa(count)} پین`,
    short: "پنج فریم",
    states: { absent: "غایب", left: "از بازی بیرون رفت", out: "در این بازی نیست", total: "فقط امتیاز نهایی" },
  },
);

export type NightWords = typeof nightText.en;

export function bowlerName(t: NightWords, names: readonly string[], bowler: number): string {
  return names[bowler] || (names.length === 1 ? t.loneBowler : t.unnamed(bowler + 1));
}

export function teamName(t: NightWords, { team, name }: { team: number; name?: string }): string {
  return name || t.unnamedTeam(team + 1);
}

/** Why a line has no card, or no more balls. */
export function sayState(t: NightWords, { state }: { state: string }): string | undefined {
  return (t.states as Record<string, string>)[state];
}

/** The rules in words, unless they are the usual ones. */
export function sayRules(t: NightWords, { scoring, noTap, short }: Rules): string[] {
  return [short && t.short, scoring === "current-frame" && t.currentFrame, noTap && t.noTap(noTap)].filter(
    (rule) => typeof rule === "string",
  );
}
