import { catalogue, persianDigits as fa } from "../../../../../js/catalogue.ts";
import type { Outlook } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";

export const outlookText = catalogue(
  {
    leads: "In the lead",
    needs: (more: number) => `${more} more to lead`,
    cannotPass: "Cannot pass the leader",
    chance: (percent: number) => `About ${percent}% to win`,
    slimChance: "Under 1% to win",
    nearlySure: "Over 99% to win",
    prospects: { won: "Sure to win", lost: "Cannot win", behind: "Plenty still to bowl", ahead: "A strong start" },

    pace: "On pace for",
    average: "Your average",
    averageBefore: "Average without this game",
    toRaise: "Needed to raise it",
    raises: "This game raises your average.",
    personalBest: "Personal best!",
    bestSeries: (total: number) => `Best series ever: ${total}!`,
    streak: (strikes: number) => `${strikes} in a row!`,
    moments: {
      double: "Double!",
      turkey: "Turkey!",
      convertedSplit: "Split converted!",
      cleanGame: "Clean game!",
      perfectGame: "A perfect game!",
    },
  },
  {
    leads: "پیشتاز",
    needs: (more) => `${fa(more)} امتیاز تا پیشتازی`,
    cannotPass: "به پیشتازی نمی‌رسد",
    chance: (percent) => `شانس برد حدود ${fa(percent)}٪`,
    slimChance: "شانس برد زیر ۱٪",
    nearlySure: "شانس برد بالای ۹۹٪",
    prospects: { won: "برد قطعی", lost: "بدون شانس برد", behind: "هنوز خیلی مانده", ahead: "شروعی عالی" },

    pace: "با این روند",
    average: "میانگین شما",
    averageBefore: "میانگین بدون این بازی",
    toRaise: "لازم برای بالا بردنش",
    raises: "این بازی میانگین شما را بالا می‌برد.",
    personalBest: "رکورد شخصی!",
    bestSeries: (total) => `بهترین سری تا امروز: ${fa(total)}!`,
    streak: (strikes) => `${fa(strikes)} استرایک پیاپی!`,
    moments: {
      double: "دبل!",
      turkey: "ترکی: سه استرایک!",
      convertedSplit: "اسپلیت جمع شد!",
      cleanGame: "بازی بدون فریم باز!",
      perfectGame: "بازی بی‌نقص!",
    },
  },
);

/** The records that a line has just set. */
export function recordsOf({ personalBests, bestSeries }: Outlook, line: number): string[] {
  const t = words(outlookText);
  const series = bestSeries.flatMap(([holder, total]) => (holder === line ? t.bestSeries(total) : []));
  return personalBests.includes(line) ? [t.personalBest, ...series] : series;
}
