import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";

export const binText = catalogue(
  {
    help: "Whatever you delete stays here until you empty the bin.",
    empty: "The bin is empty.",
    deletedOn: (when: string) => `Deleted ${when}`,
    undoneImport: "An undone import",
    anotherVersion: "Another version of a game. Put back, it takes that game’s place.",
    anotherSeason: "Another version of a league. Put back, it takes that league’s place.",
    putBack: "Put back",
    wasPutBack: "Put back.",
    showMore: "Show more",
    emptyBin: "Empty the bin",
    emptyAsk: "Everything in the bin is erased. That cannot be undone.",
    erase: "Erase",
  },
  {
    help: "هر چه حذف کنید تا وقتی سطل را خالی نکنید اینجا می‌ماند.",
    empty: "سطل زباله خالی است.",
    deletedOn: (when) => `حذف در ${when}`,
    undoneImport: "وارد کردنِ لغوشده",
    anotherVersion: "نسخهٔ دیگری از یک بازی است. اگر آن را برگردانید، جای همان بازی را می‌گیرد.",
    anotherSeason: "نسخهٔ دیگری از یک لیگ است. اگر آن را برگردانید، جای همان لیگ را می‌گیرد.",
    putBack: "برگرداندن",
    wasPutBack: "برگردانده شد.",
    showMore: "نمایش بیشتر",
    emptyBin: "خالی کردن سطل",
    emptyAsk: "هر چه در سطل است برای همیشه پاک می‌شود.",
    erase: "پاک شود",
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
