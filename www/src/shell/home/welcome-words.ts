import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";

export const welcomeText = catalogue(
  {
    average: "Your average",
    averageOf: (name: string) => `${name}’s average`,
    fromGames: (games: number) => (games === 1 ? "From 1 game" : `From ${games} games`),
    change: (pins: number, games: number) =>
      `${pins === 0 ? "Steady" : pins > 0 ? `Up ${pins}` : `Down ${-pins}`} in the last ${games}`,
    lastSeries: "Last series",
    lastGame: "Last game",
    league: "Your league",
    streak: (days: number) => `${days}-day streak.`,
    solvedToday: "Today’s puzzle is solved.",
    solveToday: "Solve today’s puzzle to keep it.",
  },
  {
    average: "میانگین شما",
    averageOf: (name) => `میانگین ${name}`,
    fromGames: (games) => `از ${fa(games)} بازی`,
    change: (pins, games) =>
      `${fa(games)} بازی آخر: ${pins === 0 ? "ثابت" : `${fa(Math.abs(pins))} ${pins > 0 ? "بالاتر" : "پایین‌تر"}`}`,
    lastSeries: "آخرین سری",
    lastGame: "آخرین بازی",
    league: "لیگ شما",
    streak: (days) => `${fa(days)} روز پیاپی.`,
    solvedToday: "معمای امروز حل شد.",
    solveToday: "برای ادامه، معمای امروز را حل کنید.",
  },
);
