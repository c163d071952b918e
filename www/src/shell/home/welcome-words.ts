import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";

export const welcomeText = catalogue(
  {
    average: "Your average",
    averageOf: (name: string) => `${name}’s average`,
    fromGames: (games: number) => (games === 1 ? "From 1 game" : `From ${games} games`),
    change: (pins: string, games: number) => `Last ${games} games: ${pins}`,
    lastSeries: "Last series",
    lastGame: "Last game",
    league: "Your league",
    streak: (days: number) => `${days}-day streak`,
  },
  {
    average: "میانگین شما",
    averageOf: (name) => `میانگین ${name}`,
    fromGames: (games) => `از ${fa(games)} بازی`,
    change: (pins, games) => `${fa(games)} بازی آخر: ${pins}`,
    lastSeries: "آخرین سری",
    lastGame: "آخرین بازی",
    league: "لیگ شما",
    streak: (days) => `${fa(days)} روز پیاپی`,
  },
);
