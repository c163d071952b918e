import type { RecordError } from "../../../../build/wasm/app.js";
import { catalogue, persianDigits } from "../../../../js/catalogue.ts";
import { words } from "../language/language.ts";
import { appText } from "../ui/words.ts";
import { isRefusal } from "../wasm/refusal.ts";

export const shareText = catalogue(
  {
    shareCard: "Share this scorecard",
    shareStandings: "Share the standings",
    whatStandingsHold:
      "The link itself holds every name and score as they stand now, so send a new one each week. Nothing is uploaded, and members can change nothing.",
    leagueTooLarge:
      "This league is too large for a link. Send the picture, or the web page or season file from Publish.",
    shareResults: "Share the results",
    whatResultsHold:
      "The link itself holds every name and score as they stand now, and the averages if there is a handicap. Nothing is uploaded.",
    shareLane: "Scan this with the lane’s phone",
    whatALaneHolds: "The link holds this lane’s names and handicaps.",
    shareNight: "Share this night",
    shareDeal: "Share this deal",
    shareMatch: "Share this match",
    sendToFriend: "Send this to your friend",
    whatItHolds: "The link itself holds the game as it stands now, names included. Nothing is uploaded.",
    fromFile:
      "You are playing from a file, so this link cannot be tapped. It holds the game, names included, and tells your friend where to paste it.",
    howToOpen: "In Pins & Paws, paste this whole message under Settings, in “Open a link”:",
    whatANightHolds:
      "The link holds what this recap shows and the pins that each ball left. Where points depend on averages, it holds the bowlers’ averages too.",
    link: "Link",
    code: "QR code",
    tooLongForCode: "This is too long for a QR code. Send the link instead.",
    copy: "Copy link",
    copied: "Copied.",
    copyByHand: "The link is selected. Copy it from there.",
    tryAgain: "Try again",
    badLink: "This link does not open",
    sharedCard: "Shared scorecard",
    chooseFrame: "Choose a frame to see how it was scored. Nothing is stored unless you keep this game.",
    keep: "Keep in my history",
    carryOn: "Keep it and carry on",
  },
  {
    shareCard: "هم‌رسانی برگهٔ امتیاز",
    shareStandings: "فرستادن جدول",
    whatStandingsHold:
      "همهٔ نام‌ها و نتیجه‌های تا این لحظه در خود پیوند است، پس هر هفته پیوند تازه بفرستید. چیزی بارگذاری نمی‌شود و اعضا چیزی را نمی‌توانند تغییر دهند.",
    leagueTooLarge: "این لیگ در پیوند جا نمی‌شود. تصویر را بفرستید، یا صفحهٔ وب یا فایل فصل را از «انتشار».",
    shareResults: "فرستادن نتایج",
    whatResultsHold:
      "همهٔ نام‌ها و نتیجه‌های تا این لحظه در خود پیوند است، و اگر هندیکپ باشد میانگین‌ها هم. چیزی بارگذاری نمی‌شود.",
    shareLane: "این را با گوشیِ لاین اسکن کنید",
    whatALaneHolds: "نام‌ها و هندیکپ‌های این لاین در پیوند است.",
    shareNight: "هم‌رسانی این جلسه",
    shareDeal: "هم‌رسانی این دست",
    shareMatch: "هم‌رسانی این بازی",
    sendToFriend: "این را برای دوستتان بفرستید",
    whatItHolds: "بازی، همراه با نام‌ها، در خودِ پیوند است. چیزی در اینترنت بارگذاری نمی‌شود.",
    fromFile:
      "چون از روی فایل بازی می‌کنید، این پیوند با زدن باز نمی‌شود. بازی و نام‌ها در خودِ آن است و به دوستتان می‌گوید آن را کجا بچسباند.",
    howToOpen: "در «پین و پنجه»، همهٔ این پیام را در تنظیمات، بخش «باز کردن پیوند» بچسبانید:",
    whatANightHolds:
      "آنچه در این خلاصه می‌بینید فرستاده می‌شود، همراه با پین‌های ماندهٔ هر پرتاب. اگر پوئن‌ها به میانگین بستگی داشته باشد، میانگین بازیکنان هم فرستاده می‌شود.",
    link: "پیوند",
    code: "کد QR",
    tooLongForCode: "این در کد QR جا نمی‌شود. خودِ پیوند را بفرستید.",
    copy: "کپی پیوند",
    copied: "کپی شد.",
    copyByHand: "پیوند انتخاب شده است. آن را از همان‌جا کپی کنید.",
    tryAgain: "تلاش دوباره",
    badLink: "این پیوند باز نمی‌شود",
    sharedCard: "برگهٔ امتیاز دریافتی",
    chooseFrame: "هر فریم را بزنید تا حساب امتیازش را ببینید. تا خودتان نخواهید، چیزی ذخیره نمی‌شود.",
    keep: "ذخیره در تاریخچهٔ من",
    carryOn: "ذخیره و ادامهٔ بازی",
  },
);

const MEGABYTE = 1_000_000;

const recordProblems = catalogue(
  (error: RecordError): string => {
    switch (error.code) {
      case "link-cut-off":
        return "The end of the link is missing. Copy all of it, or ask for it again.";
      case "link-altered":
        return "The link was changed on its way here. Ask for it again.";
      case "link-too-long":
        return `This is too long for a link. The limit is ${error.details.limit} characters.`;
      case "impossible-link":
        return "The link holds a game that the rules do not allow.";
      case "draft-unfinished":
        return "A match can be shared once both players have picked their cards.";
      case "newer-version":
        return "A newer release made this. Update the app, and try again.";
      case "not-a-backup":
        return "This file is not a Pins & Paws backup. To bring in a spreadsheet of games, use Import in History.";
      case "backup-cut-off":
        return "The end of the backup is missing. Copy the whole file, and try again.";
      case "backup-too-large":
        return `The file is larger than a backup can be: ${error.details.limit / MEGABYTE} MB.`;
      case "damaged-backup":
        return `The backup is damaged at line ${error.details.line}. Try another copy of it.`;
      case "damaged-backup-game":
        return `Game ${error.details.position} in the backup is damaged. Try another copy of it.`;
    }
  },
  (error) => {
    switch (error.code) {
      case "link-cut-off":
        return "انتهای پیوند جا افتاده است. همهٔ آن را کپی کنید یا بخواهید دوباره بفرستند.";
      case "link-altered":
        return "پیوند در راه تغییر کرده است. بخواهید دوباره بفرستند.";
      case "link-too-long":
        return `این پیوند بیش از اندازه بلند است. حداکثر ${persianDigits(error.details.limit)} نویسه پذیرفته می‌شود.`;
      case "impossible-link":
        return "بازیِ درون این پیوند با قواعد جور نیست.";
      case "draft-unfinished":
        return "بازی را وقتی می‌توان فرستاد که هر دو بازیکن کارت‌هایشان را برگزیده باشند.";
      case "newer-version":
        return "این را نسخهٔ تازه‌تری ساخته است. برنامه را به‌روز کنید و دوباره امتحان کنید.";
      case "not-a-backup":
        return "این فایل، پشتیبانِ «پین و پنجه» نیست. جدول بازی‌ها را از بخش تاریخچه وارد کنید.";
      case "backup-cut-off":
        return "انتهای فایل پشتیبان جا افتاده است. همهٔ فایل را کپی کنید و دوباره امتحان کنید.";
      case "backup-too-large":
        return `فایل پشتیبان نمی‌تواند بزرگ‌تر از ${persianDigits(error.details.limit / MEGABYTE)} مگابایت باشد.`;
      case "damaged-backup":
        return `سطر ${persianDigits(error.details.line)} فایل پشتیبان خراب است. نسخهٔ دیگری از آن را امتحان کنید.`;
      case "damaged-backup-game":
        return `بازی شمارهٔ ${persianDigits(error.details.position)} در فایل پشتیبان خراب است. نسخهٔ دیگری از آن را امتحان کنید.`;
    }
  },
);

/** Why a link or a backup could not be read or made. */
export function recordProblem(error: unknown): string {
  return isRefusal<RecordError>(error) ? words(recordProblems)(error) : words(appText).notLoaded;
}
