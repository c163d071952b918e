import { catalogue } from "../../../../js/catalogue.ts";

export const offlineText = catalogue(
  {
    newRelease: "A new release is ready. Your games carry over.",
    update: "Update",
    iphone:
      "Safari erases a site's games after a week away. To keep yours, save a backup, choose Share and then Add to Home Screen, and restore the backup there.",
    understood: "Got it",
  },
  {
    newRelease: "نسخهٔ تازه آماده است. بازی‌هایتان سر جایشان می‌مانند.",
    update: "به‌روزرسانی",
    iphone:
      "اگر یک هفته سر نزنید، سافاری بازی‌ها را پاک می‌کند. برای حفظشان پشتیبان بگیرید، از منوی هم‌رسانی برنامه را به صفحهٔ اصلی بیفزایید و پشتیبان را همان‌جا بازیابی کنید.",
    understood: "فهمیدم",
  },
);
