import { catalogue } from "../../../../../js/catalogue.ts";
import { formatNumber as n } from "../../../common/language/language.ts";

const games = (count: number): string => (count === 1 ? "1 game" : `${n(count)} games`);

export const foundText = catalogue(
  {
    titles: { corrected: "Corrected by this sheet", kept: "Your own scores stay" },
    between: ", ",
    corrected: (stored: string, sheet: string) => `The history has ${stored}, and the sheet has ${sheet}.`,
    kept: (stored: string, sheet: string) => `You have ${stored}, and the sheet has ${sheet}.`,
    details: (scores: string) => `The sheet has other details of ${scores}.`,
    separate: "These are other games",
    separated: (count: number) => `${n(count)} series will be added as other games.`,
    notSeparate: "Undo",
    resembles: (count: number) => `This sheet has most of an earlier import, but lacks ${games(count)} of it.`,
    corrects: "It is a corrected copy. Replace the earlier import.",
    adds: "Keep the earlier games, and add what is new.",
    restore: (count: number) => `Bring back the ${games(count)} that I deleted`,
    removed: (count: number) => `${games(count)} of the earlier import to remove`,
    replace: "Replace the import",
    replaced: "The import is replaced.",
    imports: "Earlier imports",
    unnamed: "Pasted, or imported earlier",
    games,
    undo: "Undo",
    replaceWith: "Replace",
    undone: (corrected: number) =>
      corrected === 0
        ? "The import is undone, and waits in the bin. Games that a later import has too stay."
        : `The import is undone. Nights that you changed by hand stay: ${n(corrected)}.`,
    replacing: "Choose the corrected file. Games that it lacks are removed, and what you changed by hand stays.",
  },
  {
    titles: { corrected: "اصلاح با این جدول", kept: "امتیازهای خودتان می‌ماند" },
    between: "، ",
    corrected: (stored, sheet) => `در تاریخچه ${stored} و در جدول ${sheet} است.`,
    kept: (stored, sheet) => `شما ${stored} دارید و در جدول ${sheet} است.`,
    details: (scores) => `جدول برای ${scores} جزئیات دیگری دارد.`,
    separate: "بازی‌های دیگری است",
    separated: (count) => `${n(count)} سری به‌عنوان بازی‌های دیگر افزوده می‌شود.`,
    notSeparate: "برگرداندن",
    resembles: (count) => `این جدول بیشترِ جدولی را که قبلاً وارد کرده‌اید دارد، اما ${n(count)} بازیِ آن را ندارد.`,
    corrects: "نسخهٔ اصلاح‌شده است؛ جای قبلی را بگیرد.",
    adds: "بازی‌های قبلی بماند و تازه‌ها افزوده شود.",
    restore: (count) => `${n(count)} بازی که حذف کرده بودم برگردد`,
    removed: (count) => `${n(count)} بازی از جدول قبلی حذف می‌شود`,
    replace: "جایگزین کردن جدول",
    replaced: "جدول جایگزین شد.",
    imports: "جدول‌های واردشده",
    unnamed: "چسبانده‌شده یا قدیمی",
    games: (count) => `${n(count)} بازی`,
    undo: "لغو",
    replaceWith: "جایگزینی",
    undone: (corrected) =>
      corrected === 0
        ? "وارد کردن لغو شد و در سطل زباله است. بازی‌هایی که در جدولی تازه‌تر هم هست می‌ماند."
        : `وارد کردن لغو شد. ${n(corrected)} جلسه که دستی تغییر داده بودید می‌ماند.`,
    replacing: "فایل اصلاح‌شده را انتخاب کنید. بازی‌هایی که در آن نیست حذف می‌شود و تغییرهای دستی شما می‌ماند.",
  },
);
