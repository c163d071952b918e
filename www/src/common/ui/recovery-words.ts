import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";

export const recoveryText = catalogue(
  {
    bin: "Bin",
    undone: "Undone.",
    erased: "That cannot be put back, because the bin has been emptied.",
    changedSince: "That has been changed again since, so it was not undone.",
    notStored: {
      full: "Nothing was changed, because this device has no room left. Free some space and try again.",
      blocked: "Nothing was changed, because this browser is not letting the page save.",
      newer: "Nothing was changed, because a newer release has stored games here. Update the app.",
      lost: "Nothing was changed, because the saved games cannot be reached. Reload, and try again.",
    },
    toSettle: "To settle",
    conflicts: (count: number) =>
      count === 1
        ? "One thing was changed in two places, in different ways. All the rest is combined."
        : `${count} things were changed in two places, in different ways. All the rest is combined.`,
  },
  {
    bin: "سطل زباله",
    undone: "برگردانده شد.",
    erased: "برگرداندن ممکن نیست، چون سطل زباله خالی شده است.",
    changedSince: "از آن موقع دوباره تغییر کرده است، پس برگردانده نشد.",
    notStored: {
      full: "چیزی تغییر نکرد، چون حافظهٔ دستگاه پر است. کمی جا باز کنید و دوباره امتحان کنید.",
      blocked: "چیزی تغییر نکرد، چون مرورگر اجازهٔ ذخیره نمی‌دهد.",
      newer: "چیزی تغییر نکرد، چون نسخهٔ تازه‌تری از برنامه اینجا بازی ذخیره کرده است. برنامه را به‌روز کنید.",
      lost: "چیزی تغییر نکرد، چون بازی‌های ذخیره‌شده در دسترس نیست. صفحه را دوباره باز کنید و باز امتحان کنید.",
    },
    toSettle: "نیاز به انتخاب",
    conflicts: (count) => `${fa(count)} مورد در دو جا به دو شکل تغییر کرده است. بقیه با هم ترکیب شد.`,
  },
);
