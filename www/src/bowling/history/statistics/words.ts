import { catalogue, persianDigits as fa, leftToRight } from "../../../../../js/catalogue.ts";
import { formatNumber as n } from "../../../common/language/language.ts";
import { counted } from "../words.ts";

export const statisticsText = catalogue(
  {
    scoredAs: "Scored as",
    neverMixed: "Each kind of scoring has its own statistics.",
    together: "Everyone together",
    chooseBowler: "Choose a bowler to see their progress and the spare to practise.",
    bestOnly: (count: number) => `These are the best ${count}. Choose any bowler from the list above.`,
    average: "Average",
    games: "Games",
    high: "High",
    highGame: "High game",
    highSeries: "High series",
    firstBall: "First ball",
    cleanGames: "Clean games",

    rates: "Strikes and spares",
    strikes: "Strikes",
    spares: "All spares",
    singlePins: "Single pins",
    splits: "Splits",
    openFrames: "Open frames",
    opens: (frames: string) => `A game has ${frames} open ${frames === "1" ? "frame" : "frames"} on average.`,
    costOfOpen: (pins: number) => `Each scores about ${pins} pins less than a spare does.`,
    kind: (pins: number, orMore: boolean) => (pins === 1 ? "Single pins" : `${pins} pins${orMore ? " or more" : ""}`),
    outOf: (made: number, tries: number) => `${n(made)} of ${n(tries)}`,
    fromGamesWithBalls: (count: number) => `From the ${counted(count, "game")} recorded ball by ball.`,
    noBalls: "These games have only their totals. Strike and spare rates need games recorded ball by ball.",

    practise: "Spare to practise",
    leave: (pins: readonly number[]) => (pins.length === 1 ? `The ${pins[0]} pin` : `The ${pins.join("-")}`),
    missedMost: (missed: number, tries: number) =>
      `Missed ${n(missed)} of ${counted(tries, "time")}. Splits aside, none is missed more often.`,
    commonLeaves: "Most common leaves",
    noLeaves:
      "To see which pins are left most, and how often they are cleared, enter balls on the pin deck at the lane.",
    split: "split",
    allLeaves: (count: number) => `Show all ${count}`,
    fewerLeaves: "Show fewer",

    overTime: "Scores over time",
    trend: (first: number, last: number) => `A chart of scores. The running average goes from ${first} to ${last}.`,
    chartKey: (games: number) =>
      `Each dot is ${games === 1 ? "a game" : `the average of ${n(games)} games`}. The line is the running average.`,
  },
  {
    scoredAs: "روش امتیازشماری",
    neverMixed: "هر روش امتیازشماری آمار جداگانه دارد.",
    together: "همه با هم",
    chooseBowler: "بازیکنی را انتخاب کنید تا روند پیشرفتش و اسپیری را که باید تمرین کند ببینید.",
    bestOnly: (count) => `این‌ها ${fa(count)} نفر برترند. هر بازیکنی را می‌توانید از فهرست بالا انتخاب کنید.`,
    average: "میانگین",
    games: "بازی‌ها",
    high: "بهترین",
    highGame: "بهترین بازی",
    highSeries: "بهترین سری",
    firstBall: "پرتاب اول",
    cleanGames: "بدون فریم باز",

    rates: "استرایک و اسپیر",
    strikes: "استرایک",
    spares: "همهٔ اسپیرها",
    singlePins: "تک‌پین",
    splits: "اسپلیت",
    openFrames: "فریم باز",
    opens: (frames) => `در هر بازی ${frames} فریم باز می‌ماند.`,
    costOfOpen: (pins) => `هر کدام حدود ${fa(pins)} پین کمتر از یک اسپیر امتیاز می‌آورد.`,
    kind: (pins, orMore) => (pins === 1 ? "تک‌پین" : `${fa(pins)} پین${orMore ? " یا بیشتر" : ""}`),
    outOf: (made, tries) => `${n(made)} از ${n(tries)}`,
    fromGamesWithBalls: (count) => `بر پایهٔ ${n(count)} بازی که پرتاب به پرتاب ثبت شده است.`,
    noBalls: "این بازی‌ها فقط امتیاز نهایی دارند. برای درصد استرایک و اسپیر، بازی باید پرتاب به پرتاب ثبت شود.",

    practise: "این اسپیر را تمرین کنید",
    leave: (pins) => `${pins.length === 1 ? "پین" : "پین‌های"} ${leftToRight(fa(pins.join("-")))}`,
    missedMost: (missed, tries) =>
      `از ${n(tries)} بار، ${n(missed)} بار از دست رفته است. اسپلیت‌ها به کنار، این را بیش از همه از دست داده‌اید.`,
    commonLeaves: "پین‌هایی که بیشتر می‌مانند",
    noLeaves:
      "برای دیدن اینکه کدام پین‌ها بیشتر می‌مانند و چند بار اسپیر می‌شوند، هنگام بازی پرتاب‌ها را در نمای پین‌ها ثبت کنید.",
    split: "اسپلیت",
    allLeaves: (count) => `نمایش هر ${fa(count)} حالت`,
    fewerLeaves: "نمایش کمتر",

    overTime: "روند امتیازها",
    trend: (first, last) => `نمودار امتیازها. میانگین متحرک از ${fa(first)} به ${fa(last)} می‌رسد.`,
    chartKey: (games) => `هر نقطه ${games === 1 ? "یک بازی" : `میانگین ${n(games)} بازی`} است و خط، میانگین متحرک.`,
  },
);
