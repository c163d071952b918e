import { catalogue, persianDigits as fa } from "../catalogue.ts";
import { nightText } from "./names.ts";

/** A tie splits a point. */
const rounded = (value: number): string => String(Number(value.toFixed(2)));
const faNumber = (value: number): string => fa(rounded(value)).replace(".", "٫");

export const reportText = catalogue(
  {
    ...nightText.en,
    number: rounded,
    night: "Bowling night",
    scores: "Scores",
    name: "Name",
    scratch: "Scratch",
    handicap: "Handicap",
    withHandicap: "With handicap",
    total: "Total",
    points: "Points",
    ownCard: "As a team",
    handicapOf: (pins: number[]) => `handicap ${pins.join(", ")}`,
    notes: { absent: "absent", left: "left", bowling: "so far", awaited: "to come" },
    surplus: "not for the team",
    finishedBy: (name: string) => `finished by ${name}`,
    forfeit: "forfeit",
    needed: (pins: number) => `needed ${pins}`,
    week: (week: number) => `Week ${week}`,
    winner: "Winner",
    won: (name: string, score: string) => `${name} won, ${score}`,
    wonWith: (name: string, score: string) => `${name} won with ${score}`,
    tied: (names: string, score: string) => `${names} tied on ${score}`,
    against: (scores: string[]) => scores.join(" to "),
    inUnits: { pins: "on total pins", points: "on points", games: "in games" },
    unfinished: "This night is not finished.",
    incomplete: (game: number) => `Game ${game} is incomplete, so there is no winner yet.`,
    waitsFor: (names: string) => `It waits for ${names}.`,
    extraFrom: (game: number) => `The match was over before game ${game}.`,
    nothingBowled: "Nobody has bowled yet.",
    pointsWon: (points: number) => `${rounded(points)} ${points === 1 ? "point" : "points"}`,
    gamesWon: (games: number) => `${rounded(games)} won`,
  },
  {
    ...nightText.fa,
    number: faNumber,
    night: "جلسهٔ بولینگ",
    scores: "امتیازها",
    name: "نام",
    scratch: "امتیاز خام",
    handicap: "هندیکپ",
    withHandicap: "با هندیکپ",
    total: "جمع",
    points: "پوئن",
    ownCard: "تیمی",
    handicapOf: (pins) => `هندیکپ ${fa(pins.join("، "))}`,
    notes: { absent: "غایب", left: "ناتمام", bowling: "تا اینجا", awaited: "در راه" },
    surplus: "نه برای تیم",
    finishedBy: (name) => `${name} تمام کرد`,
    forfeit: "باخت فنی",
    needed: (pins) => `حد نصاب ${fa(pins)}`,
    week: (week) => `هفتهٔ ${fa(week)}`,
    winner: "برنده",
    won: (name, score) => `${name} برنده شد: ${score}`,
    wonWith: (name, score) => `${name} با ${score} برنده شد`,
    tied: (names, score) => `${names} با ${score} مساوی شدند`,
    against: (scores) => scores.join(" به "),
    inUnits: { pins: "در مجموع پین‌ها", points: "در پوئن", games: "در بازی‌ها" },
    unfinished: "این جلسه هنوز تمام نشده است.",
    incomplete: (game) => `بازی ${fa(game)} کامل نیست، پس هنوز برنده‌ای نداریم.`,
    waitsFor: (names) => `منتظر ${names} است.`,
    extraFrom: (game) => `مسابقه پیش از بازی ${fa(game)} تمام شده بود.`,
    nothingBowled: "هنوز کسی پرتاب نکرده است.",
    pointsWon: (points) => `${faNumber(points)} پوئن`,
    gamesWon: (games) => `${faNumber(games)} برد`,
  },
);

export type ReportWords = typeof reportText.en;

/** A language's words, and the locale of its dates and lists. */
export interface Wording {
  t: ReportWords;
  locale: string;
}

export function sayList(items: readonly string[], locale: string): string {
  return new Intl.ListFormat(locale).format(items);
}
