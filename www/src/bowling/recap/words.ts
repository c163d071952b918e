import { catalogue } from "../../../../js/catalogue.ts";

export const recapText = catalogue(
  {
    recap: "Recap",
    sharedNight: "Shared night",
    share: "Share",
    picture: "Picture",
    print: "Print",
    embed: "Embed this night",
    toLane: "Open at the lane",
    carryOn: "Carry on bowling",
    nothingStored: "Nothing is stored unless you keep this night.",
  },
  {
    recap: "خلاصهٔ جلسه",
    sharedNight: "جلسهٔ دریافتی",
    share: "هم‌رسانی",
    picture: "تصویر",
    print: "چاپ",
    embed: "گذاشتن این جلسه در سایت",
    toLane: "باز کردن در لاین",
    carryOn: "ادامهٔ بازی",
    nothingStored: "تا خودتان نخواهید، چیزی ذخیره نمی‌شود.",
  },
);
