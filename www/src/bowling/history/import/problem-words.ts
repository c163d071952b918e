import type { FileKind, RowCause, SheetError, SheetProblem } from "../../../../../build/wasm/import.js";
import { catalogue, persianDigits as fa, isolate, leftToRight as ltr } from "../../../../../js/catalogue.ts";
import {
  type BowlingProblem,
  bowlingErrorText,
  isBowlingProblem,
  placeText,
} from "../../../../../js/element/error-words.ts";
import { formatNumber, language, words } from "../../../common/language/language.ts";
import { historyOptions } from "../rules.ts";

const highestScore = (): number => historyOptions().highestScore;

type Wording<Cause extends { code: string; details: unknown }> = {
  [Code in Cause["code"]]: (details: Extract<Cause, { code: Code }>["details"]) => string;
};

const MEGABYTE = 1_000_000;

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
    "doubtful-encoding": () => "Some letters may be wrong. Check the names, or save the file as CSV UTF-8.",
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
    "long-name": ({ limit }) => `نام یا برچسب از ${fa(limit)} نویسه بلندتر است. کوتاهش کنید.`,
    "stray-quote": () => "گیومه‌ای در این سطر بسته نشده است. این ردیف و ردیف‌های بعدی را بررسی کنید.",
    "doubtful-encoding": () =>
      `شاید بعضی حرف‌ها درست خوانده نشده باشد. نام‌ها را بررسی کنید یا فایل را با قالب ${ltr("CSV UTF-8")} ذخیره کنید.`,
  },
);

const kinds = catalogue<Record<FileKind, string>>(
  {
    workbook: "This is a workbook. Open it and save the sheet as CSV, or copy its cells and paste them here.",
    picture: "This is a picture, which cannot be read. Type its games as rows, such as Ana: X 7/ 9-.",
    document: "This is a document or a web page. Copy its table and paste that here.",
    json: "This is not a sheet. If it is a backup, restore it in Settings.",
    binary: "This is not a text file. Export the games as CSV from the app that made it.",
  },
  {
    workbook: "این فایل صفحه‌گسترده است. بازش کنید و با قالب CSV ذخیره کنید، یا خانه‌هایش را کپی کنید و اینجا بچسبانید.",
    picture: `این یک تصویر است و خوانده نمی‌شود. بازی‌هایش را ردیف به ردیف بنویسید، مثل ${ltr("Ana: X 7/ 9-")}.`,
    document: "این یک سند یا صفحهٔ وب است. جدولش را کپی کنید و اینجا بچسبانید.",
    json: "این فایل جدول نیست. اگر فایل پشتیبان است، آن را در تنظیمات بازیابی کنید.",
    binary: "این فایل متنی نیست. از برنامه‌ای که آن را ساخته، خروجی CSV بگیرید.",
  },
);

const files = catalogue<Wording<SheetError>>(
  {
    "sheet-too-large": ({ limit }) => `This file is larger than ${limit / MEGABYTE} MB. Split it into smaller files.`,
    "too-many-rows": ({ limit }) => `This file has more than ${formatNumber(limit)} rows. Split it into smaller files.`,
    "not-a-sheet": ({ kind }) => kinds.en[kind],
    "unknown-encoding": () => "That alphabet cannot be read. Save the file as CSV UTF-8.",
  },
  {
    "sheet-too-large": ({ limit }) =>
      `این فایل از ${fa(limit / MEGABYTE)} مگابایت بزرگ‌تر است. آن را به چند فایل تقسیم کنید.`,
    "too-many-rows": ({ limit }) => `این فایل بیش از ${formatNumber(limit)} ردیف دارد. آن را به چند فایل تقسیم کنید.`,
    "not-a-sheet": ({ kind }) => kinds.fa[kind],
    "unknown-encoding": () => `این الفبا خوانده نمی‌شود. فایل را با قالب ${ltr("CSV UTF-8")} ذخیره کنید.`,
  },
);

export function sheetProblemText(problem: SheetProblem): string {
  const { code, details, frame, ball } = problem;
  if (isBowlingProblem({ code })) return bowlingErrorText(problem as BowlingProblem, language());
  const cause = words(rows)[code as RowCause["code"]] as (details: unknown) => string;
  return placeText(frame, ball, language()) + cause(details);
}

/** Undefined if the refusal is not about the file. */
export function sheetErrorText({ code, details }: SheetError): string | undefined {
  const cause = words(files)[code] as ((details: unknown) => string) | undefined;
  return cause?.(details);
}
