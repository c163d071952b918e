import { catalogue } from "../../../../js/catalogue.ts";
import { formatNumber } from "../../common/language/language.ts";
import { counted } from "./words.ts";

export const historyErrorText = catalogue(
  {
    damaged: (count: number) => `Damaged, and kept but not shown: ${counted(count, "night")}.`,
    newer: (count: number) => `Saved by a newer release: ${counted(count, "night")}. Update to see everything.`,
    badScore: (most: number) => `Enter each score as a whole number from 0 to ${most}.`,
    badHandicap: (most: number) => `Enter each handicap as a whole number from 0 to ${most}, or leave it empty.`,
    repeatedName: (name: string) => `Two bowlers are called ${name}. Change one name.`,
    badDate: "There is no such date. Choose another.",
    longName: "That name is too long. Shorten it.",
    changedElsewhere: "This night has changed in another tab. Close this and try again.",
  },
  {
    damaged: (count) => `${formatNumber(count)} جلسه خراب است؛ نگه داشته شده اما نمایش داده نمی‌شود.`,
    newer: (count) => `${formatNumber(count)} جلسه را نسخهٔ تازه‌تری ذخیره کرده است. برای دیدنش برنامه را به‌روز کنید.`,
    badScore: (most) => `هر امتیاز باید عددی صحیح از ۰ تا ${formatNumber(most)} باشد.`,
    badHandicap: (most) => `هر هندیکپ باید عددی صحیح از ۰ تا ${formatNumber(most)} باشد یا خالی بماند.`,
    repeatedName: (name) => `نام دو بازیکن ${name} است. یکی را عوض کنید.`,
    badDate: "چنین تاریخی وجود ندارد. تاریخ دیگری انتخاب کنید.",
    longName: "این نام بیش از حد بلند است. کوتاهش کنید.",
    changedElsewhere: "این جلسه در زبانهٔ دیگری تغییر کرده است. این پنجره را ببندید و دوباره امتحان کنید.",
  },
);
