import { catalogue, type Language, persianDigits } from "../../../../js/catalogue.ts";
import type { Restored } from "./backup.ts";

export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", fa: "فارسی" };

export const settingsText = catalogue(
  {
    title: "Settings",
    language: "Language",
    theme: "Theme",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
    backup: "Backup",
    stored: (count: number) => `Bowling nights and matches on this device: ${count}.`,
    persisted: "The browser has agreed not to erase them to free space.",
    notPersisted: "A browser may erase them to free space, so keep a backup.",
    unreadable: (count: number) =>
      `Saved games that are damaged or come from a newer release: ${count}. They are kept as they are, in backups too.`,
    saveBackup: "Save a backup",
    restoreBackup: "Restore",
    restoreHelp: "One file holds all your games and settings. Restoring adds to what is here, and removes nothing.",
    restoring: "Restoring…",
    restored: ({ added, updated, known, copied }: Restored) =>
      `Restored: ${added} added, ${updated} brought up to date, ${known} already here.${
        copied > 0 ? ` ${copied} had changed in both places, so both versions are kept.` : ""
      }`,
    notStored: "The browser would not store the backup: its storage is full or blocked.",
    nothingChanged: "Nothing was changed.",
    offline: "Offline",
    offlineReady: "The whole app is saved on this device, and works with no connection.",
    offlineNotReady: "The app is not saved for offline use yet. That takes a moment online, and a secure address.",
    install: "Install the app",
    downloadApp: "Download as one file",
    downloadHelp: "The file opens by double-click on any computer, and keeps its own games.",
    downloadFailed: "The file could not be fetched. Check your connection, and try again.",
    openLink: "Open a link",
    openLinkHelp: "Paste a link to a scorecard, a deal or a match, wherever it was made.",
    open: "Open",
    about: (version: string) => `Version ${version} and licences`,
  },
  {
    title: "تنظیمات",
    language: "زبان",
    theme: "پوسته",
    themes: { auto: "خودکار", light: "روشن", dark: "تیره" },
    backup: "پشتیبان",
    stored: (count) => `شب‌های بولینگ و بازی‌های ذخیره‌شده روی این دستگاه: ${persianDigits(count)}.`,
    persisted: "مرورگر پذیرفته است که برای باز کردن جا، آن‌ها را پاک نکند.",
    notPersisted: "ممکن است مرورگر برای باز کردن جا آن‌ها را پاک کند؛ پس پشتیبان بگیرید.",
    unreadable: (count) =>
      `${persianDigits(count)} بازیِ ذخیره‌شده خراب است یا از نسخهٔ تازه‌تری آمده است. همان‌طور نگه داشته می‌شود و در پشتیبان هم می‌آید.`,
    saveBackup: "گرفتن پشتیبان",
    restoreBackup: "بازیابی",
    restoreHelp: "همهٔ بازی‌ها و تنظیمات در یک فایل جا می‌گیرد. بازیابی به داشته‌هایتان می‌افزاید و چیزی را پاک نمی‌کند.",
    restoring: "در حال بازیابی…",
    restored: ({ added, updated, known, copied }) =>
      persianDigits(
        `بازیابی شد: ${added} بازی افزوده شد، ${updated} بازی به‌روز شد و ${known} بازی از پیش اینجا بود.${
          copied > 0 ? ` ${copied} بازی در هر دو جا تغییر کرده بود و هر دو نسخه نگه داشته شد.` : ""
        }`,
      ),
    notStored: "مرورگر پشتیبان را ذخیره نکرد: حافظه‌اش پر یا بسته است.",
    nothingChanged: "چیزی تغییر نکرد.",
    offline: "بدون اینترنت",
    offlineReady: "همهٔ برنامه روی این دستگاه ذخیره شده است و بدون اینترنت کار می‌کند.",
    offlineNotReady: "برنامه هنوز برای کار بدون اینترنت ذخیره نشده است. این کار چند لحظه اتصال و یک نشانی امن می‌خواهد.",
    install: "نصب برنامه",
    downloadApp: "دریافت در یک فایل",
    downloadHelp: "این فایل روی هر رایانه‌ای با دوبار کلیک باز می‌شود و بازی‌های خودش را جدا نگه می‌دارد.",
    downloadFailed: "فایل دریافت نشد. اتصال اینترنت را بررسی کنید و دوباره امتحان کنید.",
    openLink: "باز کردن پیوند",
    openLinkHelp: "پیوندِ یک برگهٔ امتیاز، یک دست یا یک بازی را، هر جا که ساخته شده باشد، اینجا بچسبانید.",
    open: "باز کن",
    about: (version) => `نسخهٔ ${version} و مجوزها`,
  },
);
