import { catalogue } from "../../../../js/catalogue.ts";

export const controlText = catalogue(
  {
    notSaved: "Your changes are not saved yet.",
    keepEditing: "Keep editing",
    discard: "Discard",
    dateParts: { day: "Day", month: "Month", year: "Year" },
    partialDate: "Choose the day, the month and the year.",
    noSuchDay: (month: string, days: string) => `${month} has only ${days} days.`,
    yearRange: (first: string, last: string) => `Enter a whole date, in a year from ${first} to ${last}.`,
    fileReady: "The file is ready.",
    saveFile: "Save it",
  },
  {
    notSaved: "تغییرهایتان هنوز ذخیره نشده است.",
    keepEditing: "ادامهٔ ویرایش",
    discard: "بستن بدون ذخیره",
    dateParts: { day: "روز", month: "ماه", year: "سال" },
    partialDate: "روز، ماه و سال را انتخاب کنید.",
    noSuchDay: (month, days) => `${month} فقط ${days} روز دارد.`,
    yearRange: (first, last) => `تاریخی بین سال‌های ${first} و ${last} انتخاب کنید.`,
    fileReady: "فایل آماده است.",
    saveFile: "ذخیره",
  },
);
