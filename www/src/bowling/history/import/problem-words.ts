import { catalogue, persianDigits as fa, isolate, leftToRight as ltr } from "../../../../../js/catalogue.ts";
import {
  type BowlingProblem,
  bowlingErrorText,
  isBowlingProblem,
  placeText,
} from "../../../../../js/element/error-words.ts";
import { historyOptions } from "../../../common/app-rules/rules.ts";
import { formatList, formatNumber, language, words } from "../../../common/language/language.ts";
import type { RowCause, SheetProblem } from "./rules.ts";

const highestScore = (): number => historyOptions().highestScore;

export type Wording<Cause extends { code: string; details: unknown }> = {
  [Code in Cause["code"]]: (details: Extract<Cause, { code: Code }>["details"]) => string;
};

const rows = catalogue<Wording<RowCause>>(
  {
    "no-game": () => "There are neither balls nor a total here.",
    "summary-row": () => "This row sums up other rows, so it is not a game.",
    "unfinished-game": () => "The game stops here, before its end. Add the missing balls.",
    "extra-ball": () => "The frame is already over. Leave this cell empty, or write 0.",
    "ambiguous-padding": ({ plain, padded }) =>
      `This scores ${plain} if a 0 after a strike is a ball, and ${padded} if it only fills the cell. Add the total at the end of the row.`,
    "extra-cells": ({ cells, columns }) => `There are ${cells} cells under ${columns} columns. Remove the extra ones.`,
    "several-totals": () => "There are several totals here. Add a header, such as Name, Game 1, Game 2, Game 3.",
    "total-mismatch": ({ recorded, scored }) =>
      `The total says ${recorded}, but the balls score ${scored}, which is used.`,
    "bad-total": ({ text }) => `“${isolate(text)}” is not a total. Write a whole number from 0 to ${highestScore()}.`,
    "bad-date": ({ text }) => `“${isolate(text)}” is not a date, so the game has none. Write it as 2024-02-15.`,
    "ambiguous-dates": ({ text }) => `In ${isolate(text)}, the day or the month could come first.`,
    "bad-handicap": ({ text }) => `“${isolate(text)}” is not a handicap, so the game has none.`,
    "bad-rules": ({ text }) => `“${isolate(text)}” is not a kind of scoring, so the one chosen below is used.`,
    "bad-leave": ({ text }) => `“${isolate(text)}” does not fit this ball’s count, so only the count is kept.`,
    "long-name": ({ limit }) => `A name or label is longer than ${limit} characters. Shorten it.`,
    "stray-quote": () => "A quotation mark is not closed on its line. Check this row and those after it.",
    "doubtful-encoding": () => "Some letters may be wrong. Check the names.",
    "unsure-layout": () => "Nothing proves how this table is to be read. Check what its columns were taken for.",
    "absent-score": ({ text }) => `“${isolate(text)}” stands for an absent bowler or a vacancy.`,
    "placeholder-zero": () => "A total of 0 stands for a game that was not bowled.",
    "team-row": () => "This row holds a team’s totals, handicap or points.",
    "sum-mismatch": ({ recorded, sum }) => `The sum says ${recorded}, but the games add up to ${sum}.`,
    "future-date": ({ text }) => `${isolate(text)} is read as a day in the future. Check it, and the order of dates.`,
    "other-tabs": ({ tabs }) => `There are games in ${formatList(tabs.map(isolate))} too.`,
    "unread-cell": ({ text }) =>
      `“${ltr(text)}” is an error, a formula that was never worked out, or something turned into a date. Correct it in a spreadsheet, and save the file again.`,
    "caption-row": () => "This row gives the date, week, lanes or name for the rows below it.",
    "note-row": () => "This row stands apart from the table, and looks like a note or a prize.",
    "repeated-row": () => "This row is exactly the same as the one above it.",
    "hidden-rows": ({ rows }) =>
      `${rows === 1 ? "This row is" : `This row and the next ${rows - 1} are`} hidden in the workbook.`,
  },
  {
    "no-game": () => "این ردیف نه پرتاب دارد و نه امتیاز نهایی.",
    "summary-row": () => "این ردیف جمع‌بندی ردیف‌های دیگر است، نه یک بازی.",
    "unfinished-game": () => "بازی همین‌جا نیمه‌کاره مانده است. پرتاب‌های جاافتاده را اضافه کنید.",
    "extra-ball": () => "این فریم پیش‌تر تمام شده است. این خانه را خالی بگذارید یا ۰ بنویسید.",
    "ambiguous-padding": ({ plain, padded }) =>
      `اگر صفرِ بعد از استرایک یک پرتاب باشد امتیاز ${fa(plain)} است، و اگر فقط خانه را پر کرده باشد ${fa(padded)}. امتیاز نهایی را در انتهای ردیف بنویسید.`,
    "extra-cells": ({ cells, columns }) =>
      `زیر ${fa(columns)} ستون، ${fa(cells)} خانه آمده است. خانه‌های اضافه را پاک کنید.`,
    "several-totals": () => "این ردیف چند امتیاز نهایی دارد. سرستون‌هایی مثل نام، بازی ۱، بازی ۲ و بازی ۳ اضافه کنید.",
    "total-mismatch": ({ recorded, scored }) =>
      `امتیاز نهایی ${fa(recorded)} نوشته شده، اما جمع پرتاب‌ها ${fa(scored)} است و همین ثبت می‌شود.`,
    "bad-total": ({ text }) =>
      `«${isolate(text)}» امتیاز نیست. عددی صحیح از ۰ تا ${formatNumber(highestScore())} بنویسید.`,
    "bad-date": ({ text }) =>
      `«${isolate(text)}» تاریخ نیست و بازی بدون تاریخ می‌ماند. تاریخ را مثل ۱۴۰۳/۰۵/۱۲ بنویسید.`,
    "ambiguous-dates": ({ text }) => `در ${isolate(text)} معلوم نیست روز اول آمده است یا ماه.`,
    "bad-handicap": ({ text }) => `«${isolate(text)}» هندیکپ نیست و بازی بدون هندیکپ می‌ماند.`,
    "bad-rules": ({ text }) => `«${isolate(text)}» روش امتیازشماری نیست؛ روشی که پایین انتخاب شده به کار می‌رود.`,
    "bad-leave": ({ text }) => `«${isolate(text)}» با تعداد پین‌های این پرتاب جور نیست و فقط تعداد ثبت می‌شود.`,
    "long-name": ({ limit }) => `یکی از نام‌ها از ${fa(limit)} نویسه بلندتر است. کوتاهش کنید.`,
    "stray-quote": () => "گیومه‌ای در این سطر بسته نشده است. این ردیف و ردیف‌های بعدی را بررسی کنید.",
    "doubtful-encoding": () => "شاید بعضی حرف‌ها درست خوانده نشده باشد. نام‌ها را بررسی کنید.",
    "unsure-layout": () => "معلوم نیست این جدول را چطور باید خواند. معنای ستون‌هایش را بررسی کنید.",
    "absent-score": ({ text }) => `«${isolate(text)}» برای بازیکن غایب یا جای خالی نوشته شده است.`,
    "placeholder-zero": () => "امتیاز ۰ یعنی این بازی انجام نشده است.",
    "team-row": () => "این ردیف جمع، هندیکپ یا امتیازِ تیم است.",
    "sum-mismatch": ({ recorded, sum }) => `جمع ${fa(recorded)} نوشته شده، اما جمع بازی‌ها ${fa(sum)} است.`,
    "future-date": ({ text }) => `${ltr(text)} روزی در آینده خوانده شد. آن را و ترتیب تاریخ‌ها را بررسی کنید.`,
    "other-tabs": ({ tabs }) => `در ${formatList(tabs.map(isolate))} هم بازی هست.`,
    "unread-cell": ({ text }) =>
      `«${ltr(text)}» خطا یا فرمولی حساب‌نشده است، یا چیزی که به تاریخ تبدیل شده. آن را در صفحه‌گسترده درست کنید و فایل را دوباره ذخیره کنید.`,
    "caption-row": () => "این ردیف تاریخ، هفته، لاین یا نامِ ردیف‌های زیرش را می‌گوید.",
    "note-row": () => "این ردیف از جدول جداست و به یادداشت یا جایزه می‌ماند.",
    "repeated-row": () => "این ردیف درست مثل ردیف بالایی است.",
    "hidden-rows": ({ rows }) => `از اینجا ${fa(rows)} ردیف در صفحه‌گسترده پنهان شده است.`,
  },
);

export function sheetProblemText(problem: SheetProblem): string {
  const { code, details, frame, ball } = problem;
  if (isBowlingProblem({ code })) return bowlingErrorText(problem as BowlingProblem, language());
  const cause = words(rows)[code as RowCause["code"]] as (details: unknown) => string;
  return placeText(frame, ball, language()) + cause(details);
}
