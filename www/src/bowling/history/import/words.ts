import { catalogue, persianDigits as fa, leftToRight } from "../../../../../js/catalogue.ts";
import { formatNumber as n } from "../../../common/language/language.ts";
import { counted } from "../words.ts";
import type { DateOrder } from "./rules.ts";

export const importText = catalogue(
  {
    title: "Import games",
    chooseFile: "Choose a PinPal, Lightning Bowl or spreadsheet file",
    dropHelp:
      "Or drop it here. Workbooks, CSV, text, JSON and saved web pages all work. The file stays on this device.",
    orPaste: "Or paste rows",
    readText: "Read these rows",
    layoutsTitle: "Sheets that work",
    layouts: {
      marks: "A name, then marks",
      counts: "A name, then the pins of each ball",
      balls: "A column for each ball",
      frames: "A column for each frame",
      games: "The whole game in one cell",
      totals: "Totals alone",
    },
    examples: {
      marks: "Ana: X 7/ 9- X -8 8/ -6 X X X81",
      counts: "Ana,9,1,5,4,8,1,5,0,6,3,10,7,0,6,2,9,0,6,3",
      balls: "bowler,date,score,f1_t1,f1_t2,…,f10_t3",
      frames: "Name,1,2,3,4,5,6,7,8,9,10,Total",
      games: "Name,Date,Game",
      totals: "Name,Date,Game 1,Game 2,Game 3",
    },

    pastedText: "Pasted rows",
    laterFiles: (count: number) => `${counted(count, "more file")} after this one.`,
    steps: { reading: "Reading…", storing: "Saving the games…" },
    cancel: "Cancel",
    cancelled: "Import cancelled. The history stays as it was.",
    unreadable: "This file could not be read. If it has been moved or changed, choose it again.",
    needsConnection: "The first import on this device needs a connection. Connect, and choose the file again.",
    chooseAnother: "Choose another",
    skipFile: "Skip this file",
    importGames: (added: number, corrected: number) =>
      corrected === 0
        ? `Import ${counted(added, "game")}`
        : added === 0
          ? `Mend ${counted(corrected, "game")}`
          : `Import ${n(added)} and mend ${n(corrected)}`,
    imported: (added: number, corrected: number) =>
      corrected === 0
        ? `Added ${counted(added, "game")}.`
        : added === 0
          ? `Mended ${counted(corrected, "game")}.`
          : `Added ${counted(added, "game")}, and mended ${n(corrected)}.`,
    answerFirst: {
      encoding: "Check the names first",
      unread: "Some cells were not read",
      dates: "Choose the date order",
      layout: "Check the columns first",
      replacing: "Say if it is a corrected copy",
    },

    toAdd: (added: number, corrected: number) => {
      if (added === 0) return corrected === 0 ? "Nothing new to add" : `${counted(corrected, "game")} to mend`;
      return `${counted(added, "game")} to add${corrected === 0 ? "" : `, and ${n(corrected)} to mend`}`;
    },
    ifRight: (headline: string) => `${headline}, if the columns are right`,
    noGames: "No games were found",
    noGamesHelp: "Each row needs a game’s balls or its total. A header such as Name, Date, Score helps.",
    known: (count: number) => `${counted(count, "game")} already in the history`,
    rowsLeftOut: (count: number) => `${counted(count, "row")} left out`,
    cellsLeftOut: (count: number) => `${counted(count, "cell")} left out`,
    toCheck: (count: number) => `${counted(count, "detail")} to check`,
    more: (count: number) => `${n(count)} more`,
    bowlers: (names: string) => `Bowlers: ${names}`,
    span: (first: string, last: string) => `Dates: ${first === last ? first : `${first} to ${last}`}`,
    titles: (lines: string) => `Lines taken for titles: ${lines}`,
    unused: (columns: string) => `Columns not used: ${columns}`,
    firstGames: "The first games, as they were read",
    rowsToLookAt: "Rows to look at",
    notGames: (count: number) => `Passed over, as no games (${n(count)})`,
    place: (line: number, column: string | null) => `Line ${line}${column === null ? "" : `, ${column}`}`,
    fates: {
      row: "left out",
      cell: "only this cell is left out",
      doubt: "comes in, but is worth a check",
      note: "not a game",
      question: "to settle",
    },
    baker: (names: string) => `Baker: ${names}`,
    showMore: (count: number) => `Show more (${n(count)} left)`,

    onTab: (tab: string) => `${tab} · `,
    allTabs: (count: number) => `All ${n(count)} tabs that are alike`,
    lettersRight: "The file does not say which alphabet it is in. Are these spelt rightly?",
    skipUnread: (count: number) =>
      `Go on without the ${count === 1 ? "cell" : counted(count, "cell")} that could not be read`,
    confirmLetters: "Yes, the names are right",
    tab: "Which tab has the games?",
    whichDay: (date: string) => `Which day is ${leftToRight(date)}?`,
    dateOrder: "The order of dates",
    orders: { dmy: "Day first", mdy: "Month first", ymd: "Year first", "solar-hijri": "Solar Hijri" } satisfies Record<
      DateOrder,
      string
    >,
    whose: (count: number) => `Who bowled the ${count === 1 ? "game" : counted(count, "game")} with no name?`,
    unlessRowSays: "Where the sheet does not say",
    encoding: "The file’s encoding. Change it if names look wrong.",
  },
  {
    title: "وارد کردن بازی‌ها",
    chooseFile: `انتخاب فایل ${leftToRight("PinPal")}، ${leftToRight("Lightning Bowl")} یا جدول`,
    dropHelp:
      "یا فایل را اینجا رها کنید: صفحه‌گسترده، CSV، متن، JSON یا صفحهٔ وبِ ذخیره‌شده. فایل از این دستگاه بیرون نمی‌رود.",
    orPaste: "یا ردیف‌ها را اینجا بچسبانید",
    readText: "خواندن این ردیف‌ها",
    layoutsTitle: "جدول‌هایی که خوانده می‌شوند",
    layouts: {
      marks: "نام و بعد نشانه‌ها",
      counts: "نام و بعد تعداد پین‌های هر پرتاب",
      balls: "یک ستون برای هر پرتاب",
      frames: "یک ستون برای هر فریم",
      games: "کل بازی در یک خانه",
      totals: "فقط امتیاز نهایی",
    },
    examples: {
      marks: fa("سارا: X 7/ 9- X -8 8/ -6 X X X81"),
      counts: fa("سارا,9,1,5,4,8,1,5,0,6,3,10,7,0,6,2,9,0,6,3"),
      balls: fa("نام,تاریخ,پرتاب 1,پرتاب 2,…,پرتاب 21"),
      frames: fa("نام,1,2,3,4,5,6,7,8,9,10,جمع"),
      games: "نام,تاریخ,بازی",
      totals: fa("نام,تاریخ,بازی 1,بازی 2,بازی 3"),
    },

    pastedText: "ردیف‌های چسبانده‌شده",
    laterFiles: (count) => `بعد از این، ${n(count)} فایل دیگر مانده است.`,
    steps: { reading: "در حال خواندن…", storing: "در حال ذخیرهٔ بازی‌ها…" },
    cancel: "انصراف",
    cancelled: "وارد کردن لغو شد. تاریخچه همان‌طور که بود می‌ماند.",
    unreadable: "این فایل خوانده نشد. اگر جابه‌جا شده یا تغییر کرده، دوباره انتخابش کنید.",
    needsConnection: "نخستین بار، وارد کردن در این دستگاه به اینترنت نیاز دارد. وصل شوید و فایل را دوباره انتخاب کنید.",
    chooseAnother: "انتخاب فایل دیگر",
    skipFile: "رد شدن از این فایل",
    importGames: (added, corrected) =>
      corrected === 0
        ? `وارد کردن ${n(added)} بازی`
        : added === 0
          ? `اصلاح ${n(corrected)} بازی`
          : `وارد کردن ${n(added)} و اصلاح ${n(corrected)} بازی`,
    imported: (added, corrected) =>
      corrected === 0
        ? `${n(added)} بازی افزوده شد.`
        : added === 0
          ? `${n(corrected)} بازی اصلاح شد.`
          : `${n(added)} بازی افزوده و ${n(corrected)} بازی اصلاح شد.`,
    answerFirst: {
      encoding: "اول نام‌ها را بررسی کنید",
      unread: "چند خانه خوانده نشد",
      dates: "ترتیب تاریخ را انتخاب کنید",
      layout: "اول ستون‌ها را بررسی کنید",
      replacing: "بگویید نسخهٔ اصلاح‌شده است یا نه",
    },

    toAdd: (added, corrected) => {
      if (added === 0) return corrected === 0 ? "بازی تازه‌ای برای افزودن نیست" : `${n(corrected)} بازی آمادهٔ اصلاح`;
      return `${n(added)} بازی آمادهٔ افزودن${corrected === 0 ? "" : ` و ${n(corrected)} بازی آمادهٔ اصلاح`}`;
    },
    ifRight: (headline) => `${headline}، اگر ستون‌ها درست باشد`,
    noGames: "هیچ بازی‌ای پیدا نشد",
    noGamesHelp:
      "هر ردیف باید پرتاب‌ها یا امتیاز نهایی یک بازی را داشته باشد. سرستون‌هایی مثل نام، تاریخ و امتیاز کمک می‌کند.",
    known: (count) => `${n(count)} بازی از قبل در تاریخچه هست`,
    rowsLeftOut: (count) => `${n(count)} ردیف کنار گذاشته شد`,
    cellsLeftOut: (count) => `${n(count)} خانه کنار گذاشته شد`,
    toCheck: (count) => `${n(count)} مورد بررسی می‌خواهد`,
    more: (count) => `${n(count)} مورد دیگر`,
    bowlers: (names) => `بازیکنان: ${names}`,
    span: (first, last) => `تاریخ: ${first === last ? first : `${first} تا ${last}`}`,
    titles: (lines) => `سطرهایی که عنوان به حساب آمد: ${lines}`,
    unused: (columns) => `ستون‌های استفاده‌نشده: ${columns}`,
    firstGames: "نخستین بازی‌ها، آن‌طور که خوانده شد",
    rowsToLookAt: "ردیف‌هایی که باید ببینید",
    notGames: (count) => `آنچه بازی نبود و خوانده نشد (${n(count)})`,
    place: (line, column) => `سطر ${fa(line)}${column === null ? "" : `، ${column}`}`,
    fates: {
      row: "کنار گذاشته شد",
      cell: "فقط همین خانه کنار گذاشته شد",
      doubt: "وارد می‌شود، اما بررسی کنید",
      note: "بازی نیست",
      question: "باید روشن شود",
    },
    baker: (names) => `بیکر: ${names}`,
    showMore: (count) => `نمایش بیشتر (${n(count)} مورد مانده)`,

    onTab: (tab) => `${tab} · `,
    allTabs: (count) => `هر ${n(count)} برگهٔ هم‌شکل`,
    lettersRight: "فایل نمی‌گوید با چه الفبایی نوشته شده است. این‌ها درست خوانده شده؟",
    skipUnread: (count) => `بدون ${n(count)} خانه‌ای که خوانده نشد ادامه بده`,
    confirmLetters: "بله، نام‌ها درست است",
    tab: "بازی‌ها در کدام برگه است؟",
    whichDay: (date) => `${leftToRight(date)} چه روزی است؟`,
    dateOrder: "ترتیب تاریخ‌ها",
    orders: { dmy: "اول روز", mdy: "اول ماه", ymd: "اول سال", "solar-hijri": "هجری شمسی" },
    whose: (count) => `${n(count)} بازی نام ندارد. بازیکنش کیست؟`,
    unlessRowSays: "آنچه جدول مشخص نکرده است",
    encoding: "کدگذاری فایل. اگر نام‌ها ناخواناست، عوضش کنید.",
  },
);
