import { catalogue, persianDigits as fa, leftToRight } from "../../../../../js/catalogue.ts";

function winter(year: number): string {
  return `${year}–${String(year + 1).slice(-2)}`;
}

export const breakdownText = catalogue(
  {
    byGame: "Average by game",
    ofSeries: "In the series",
    byBall: "Average by ball",
    highSeries: "High series by length",
    inARow: "In a row",
    pins: "Pins",

    milestones: "Milestones and streaks",
    milestone: "Reached",
    times: "Times",
    gamesOf200: "200 games",
    seriesOf600: "600 series",
    streak: (strikes: number) => `${strikes} strikes in a row`,

    winsAndLosses: "Wins and losses",
    gamesBowled: "Games",
    contests: { alone: "Individual", team: "With a team" },
    won: "Won",
    lost: "Lost",
    tied: "Tied",
    winsHelp: "A game is won by finishing first, with handicaps.",

    seasons: "Season by season",
    season: "Season",
    seasonIs: "A season is",
    kinds: {
      winter: "August to July",
      year: "A calendar year",
      solarHijriYear: "A Solar Hijri year",
      label: "A label",
    },
    winter,
    compare: "Compare",
    compareWith: "With",
  },
  {
    byGame: "میانگین هر بازیِ سری",
    ofSeries: "جای بازی",
    byBall: "میانگین با هر توپ",
    highSeries: "بهترین سری‌ها",
    inARow: "پشت سر هم",
    pins: "مجموع",

    milestones: "رکوردها و استرایک‌های پیاپی",
    milestone: "رکورد",
    times: "دفعات",
    gamesOf200: "بازی ۲۰۰ به بالا",
    seriesOf600: "سری ۶۰۰ به بالا",
    streak: (strikes) => `${fa(strikes)} استرایک پیاپی`,

    winsAndLosses: "برد و باخت",
    gamesBowled: "بازی‌ها",
    contests: { alone: "انفرادی", team: "تیمی" },
    won: "برد",
    lost: "باخت",
    tied: "مساوی",
    winsHelp: "برد یعنی اول شدن در یک بازی، با حساب هندیکپ.",

    seasons: "مقایسهٔ فصل‌ها",
    season: "فصل",
    seasonIs: "مبنای فصل",
    kinds: { winter: "از اوت تا ژوئیه", year: "سال میلادی", solarHijriYear: "سال خورشیدی", label: "برچسب" },
    winter: (year) => leftToRight(fa(winter(year))),
    compare: "مقایسهٔ",
    compareWith: "با",
  },
);
