import { catalogue } from "../../../../../js/catalogue.ts";

export const boardText = catalogue(
  { keys: "Show the keys", fullScreen: "Full screen" },
  { keys: "نمایش کلیدها", fullScreen: "تمام‌صفحه" },
);
