import { catalogue, persianDigits as fa, leftToRight } from "../../../../../js/catalogue.ts";

function winter(year: number): string {
  return `${year}–${String(year + 1).slice(-2)}`;
}

export const breakdownText = catalogue(
  {
    by: {
      label: "Average by league",
      centre: "Average by centre",
      oil: "Average by oil pattern",
      ball: "Average by ball",
    },
    where: {
      label: (name: string) => (name ? `in ${name}` : "outside league play"),
      centre: (name: string) => `at ${name}`,
      oil: (name: string) => `on ${name}`,
      ball: (name: string) => `with ${name}`,
    },
    inGame: (game: number) => `in game ${game}`,
    weakest: (where: string, gap: number, average: number, others: number) =>
      `You average ${gap} pins less ${where}: ${average}, against ${others} otherwise.`,
    even: "You lose no pins here: these averages are about the same.",
    tooFewGames: "There are too few games to compare yet.",
    byGame: "Average by game",
    ofSeries: "In the series",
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
      label: "A league",
    },
    winter,
    compare: "Compare",
    compareWith: "With",
  },
  {
    by: {
      label: "میانگین در هر لیگ",
      centre: "میانگین در هر سالن",
      oil: "میانگین روی هر الگوی روغن",
      ball: "میانگین با هر توپ",
    },
    where: {
      label: (name) => (name ? `در ${name}` : "بیرون از لیگ"),
      centre: (name) => `در ${name}`,
      oil: (name) => `روی ${name}`,
      ball: (name) => `با ${name}`,
    },
    inGame: (game) => `در بازی ${fa(game)}`,
    weakest: (where, gap, average, others) =>
      `میانگین شما ${where} ${fa(gap)} پین کمتر است: ${fa(average)}، در برابر ${fa(others)} در بقیه.`,
    even: "اینجا پینی از دست نمی‌دهید: این میانگین‌ها تقریباً برابرند.",
    tooFewGames: "هنوز بازی‌ها برای مقایسه کم است.",
    byGame: "میانگین هر بازیِ سری",
    ofSeries: "جای بازی",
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
    kinds: { winter: "از اوت تا ژوئیه", year: "سال میلادی", solarHijriYear: "سال خورشیدی", label: "لیگ" },
    winter: (year) => leftToRight(fa(winter(year))),
    compare: "مقایسهٔ",
    compareWith: "با",
  },
);
