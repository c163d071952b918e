import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";
import { words } from "../../common/language/language.ts";
import type { PlayState, Rules } from "./rules.ts";

export const nightText = catalogue(
  {
    game: (game: number) => `Game ${game}`,
    series: "Series",
    loneBowler: "Bowler",
    unnamed: (place: number) => `Bowler ${place}`,
    unnamedTeam: (place: number) => `Team ${place}`,
    currentFrame: "Current-frame scoring",
    noTap: (count: number) => `${count}-pin no-tap`,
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
    states: { absent: "غایب", left: "از بازی بیرون رفت", out: "در این بازی نیست", total: "فقط امتیاز نهایی" },
  },
);

export function bowlerName(names: readonly string[], bowler: number): string {
  const t = words(nightText);
  return names[bowler] || (names.length === 1 ? t.loneBowler : t.unnamed(bowler + 1));
}

export function teamName({ team, name }: { team: number; name?: string }): string {
  return name || words(nightText).unnamedTeam(team + 1);
}

export function gameName(game: number): string {
  return words(nightText).game(game + 1);
}

/** Why a line has no card, or no more balls. */
export function sayState({ state }: { state: PlayState }): string | undefined {
  return (words(nightText).states as Partial<Record<PlayState, string>>)[state];
}

/** The rules in words, unless they are the usual ones. */
export function sayRules({ scoring, noTap }: Rules): string[] {
  const t = words(nightText);
  return [...(scoring === "current-frame" ? [t.currentFrame] : []), ...(noTap ? [t.noTap(noTap)] : [])];
}
