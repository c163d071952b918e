import { catalogue, persianDigits as fa, isolate, leftToRight as ltr } from "../../../../../js/catalogue.ts";
import { formatNumber, words } from "../../../common/language/language.ts";
import type { Wording } from "./problem-words.ts";
import type { FileKind, SheetError } from "./rules.ts";

const MEGABYTE = 1_000_000;

const kinds = catalogue<Record<FileKind, string>>(
  {
    workbook: "This kind of workbook or archive cannot be read. Save it as xlsx or CSV, or paste its cells here.",
    picture: "This is a picture, which cannot be read. Type its games as rows, such as Ana: X 7/ 9-.",
    document: "This is a document, or a web page with no table. Copy its scores and paste them here.",
    json: "This is not a list of games. If it is a backup, restore it in Settings.",
    binary:
      "This is not a text file, or is UTF-16 with no byte-order mark. Export the games as CSV from the app that made it.",
    database: "This is a database, but no PinPal backup. Export the games as CSV from the app that made it.",
  },
  {
    workbook:
      "این نوع صفحه‌گسترده یا فایل فشرده خوانده نمی‌شود. آن را با قالب xlsx یا CSV ذخیره کنید، یا خانه‌هایش را اینجا بچسبانید.",
    picture: `این یک تصویر است و خوانده نمی‌شود. بازی‌هایش را ردیف به ردیف بنویسید، مثل ${ltr("Ana: X 7/ 9-")}.`,
    document: "این یک سند است، یا صفحهٔ وبی که جدول ندارد. امتیازهایش را کپی کنید و اینجا بچسبانید.",
    json: "این فایل فهرست بازی‌ها نیست. اگر فایل پشتیبان است، آن را در تنظیمات بازیابی کنید.",
    binary: "این فایل متنی نیست، یا یونیکد ۱۶بیتیِ بی‌نشان است. از برنامه‌ای که آن را ساخته، خروجی CSV بگیرید.",
    database: "این فایل پایگاه داده است، اما پشتیبان PinPal نیست. از برنامه‌ای که آن را ساخته، خروجی CSV بگیرید.",
  },
);

const files = catalogue<Wording<SheetError>>(
  {
    "sheet-too-large": ({ limit }) => `This file is larger than ${limit / MEGABYTE} MB. Split it into smaller files.`,
    "too-many-rows": ({ limit }) => `This file has more than ${formatNumber(limit)} rows. Split it into smaller files.`,
    "not-a-sheet": ({ kind }) => kinds.en[kind],
    "unknown-encoding": () => "That encoding cannot be read. Save the file as CSV UTF-8.",
    "unknown-tab": ({ tab }) => `The file has no tab called ${isolate(tab)}. Choose it again.`,
    "no-such-column": () => "The file no longer has a column that you set. Choose the file again.",
    "workbook-too-large": ({ limit }) =>
      `This workbook unpacks to more than ${limit / MEGABYTE} MB. Save the tab with the games as CSV.`,
    "too-many-cells": ({ limit }) =>
      `This workbook spans more than ${formatNumber(limit)} cells. Save the tab with the games as CSV.`,
    "password-protected": () => "This workbook is locked with a password. Save a copy without one.",
    "damaged-file": () => "This file is cut short or broken. Save or export it again.",
  },
  {
    "sheet-too-large": ({ limit }) =>
      `این فایل از ${fa(limit / MEGABYTE)} مگابایت بزرگ‌تر است. آن را به چند فایل تقسیم کنید.`,
    "too-many-rows": ({ limit }) => `این فایل بیش از ${formatNumber(limit)} ردیف دارد. آن را به چند فایل تقسیم کنید.`,
    "not-a-sheet": ({ kind }) => kinds.fa[kind],
    "unknown-encoding": () => `این کدگذاری خوانده نمی‌شود. فایل را با قالب ${ltr("CSV UTF-8")} ذخیره کنید.`,
    "unknown-tab": ({ tab }) => `این فایل برگه‌ای به نام ${isolate(tab)} ندارد. دوباره انتخابش کنید.`,
    "no-such-column": () => "ستونی که تعیین کرده بودید دیگر در این فایل نیست. فایل را دوباره انتخاب کنید.",
    "workbook-too-large": ({ limit }) =>
      `این صفحه‌گسترده پس از باز شدن از ${fa(limit / MEGABYTE)} مگابایت بیشتر می‌شود. برگهٔ بازی‌ها را با قالب CSV ذخیره کنید.`,
    "too-many-cells": ({ limit }) =>
      `این صفحه‌گسترده بیش از ${formatNumber(limit)} خانه دارد. برگهٔ بازی‌ها را با قالب CSV ذخیره کنید.`,
    "password-protected": () => "این صفحه‌گسترده رمز دارد. نسخه‌ای بدون رمز ذخیره کنید.",
    "damaged-file": () => "این فایل ناقص یا خراب است. دوباره ذخیره‌اش کنید یا خروجی بگیرید.",
  },
);

/** Undefined if the refusal is not about the file. */
export function sheetErrorText({ code, details }: SheetError): string | undefined {
  const cause = words(files)[code] as ((details: unknown) => string) | undefined;
  return cause?.(details);
}
