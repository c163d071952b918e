import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";
import { formatNumber as n } from "../../common/language/language.ts";

export const binText = catalogue(
  {
    help: (days: number) => `Whatever you delete stays here for ${days} days.`,
    empty: "The bin is empty.",
    deletedOn: (when: string) => `Deleted ${when}`,
    undoneImport: (count: number) => `An undone import of ${n(count)} nights`,
    anotherVersion: "Another version of a game. Put back, it takes that game’s place.",
    anotherSeason: "Another version of a league. Put back, it takes that league’s place.",
    putBack: "Put back",
    wasPutBack: "Put back.",
    showMore: "Show more",
    emptyBin: "Empty the bin",
    emptyAsk: "Everything in the bin is erased from this device. That cannot be undone.",
    erase: "Erase",
  },
  {
    help: (days) => `هر چه حذف کنید تا ${fa(days)} روز اینجا می‌ماند.`,
    empty: "سطل زباله خالی است.",
    deletedOn: (when) => `حذف در ${when}`,
    undoneImport: (count) => `${n(count)} جلسه که وارد کردنشان لغو شد`,
    anotherVersion: "نسخهٔ دیگری از یک بازی است. اگر آن را برگردانید، جای همان بازی را می‌گیرد.",
    anotherSeason: "نسخهٔ دیگری از یک لیگ است. اگر آن را برگردانید، جای همان لیگ را می‌گیرد.",
    putBack: "برگرداندن",
    wasPutBack: "برگردانده شد.",
    showMore: "نمایش بیشتر",
    emptyBin: "خالی کردن سطل",
    emptyAsk: "هر چه در سطل است برای همیشه از این دستگاه پاک می‌شود.",
    erase: "پاک شود",
  },
);

export const conflictText = catalogue(
  {
    title: "Choose a version",
    help: "What differs is marked. The version that you do not keep goes to the bin.",
    none: "Every game has just one version.",
    changedOn: (when: string) => `Changed ${when}`,
    counts: "Counts now",
    keep: "Keep this version",
    delete: "Delete the game",
    keepAll: "They are different games: keep both",
    settled: "Settled.",
  },
  {
    title: "انتخاب نسخه",
    help: "تفاوت‌ها مشخص شده است. نسخه‌ای که نگه ندارید به سطل زباله می‌رود.",
    none: "هیچ بازی‌ای دو نسخه ندارد.",
    changedOn: (when) => `تغییر در ${when}`,
    counts: "فعلاً این حساب می‌شود",
    keep: "همین بماند",
    delete: "بازی حذف شود",
    keepAll: "دو بازی جدا هستند؛ هر دو بماند",
    settled: "انجام شد.",
  },
);

export const summaryText = catalogue(
  {
    unreadable: "A game that this release cannot open",
    atLane: "scored at the lane",
    moves: (count: number) => `Moves: ${count}`,
  },
  {
    unreadable: "بازی‌ای که این نسخه از برنامه نمی‌تواند باز کند",
    atLane: "ثبت‌شده سر لاین",
    moves: (count) => `${fa(count)} حرکت`,
  },
);
