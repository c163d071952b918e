import { catalogue } from "../../../../js/catalogue.ts";

/** The key to the marks on a card. A mark with `ringed` is drawn in a ring. */
export const marksKey = catalogue(
  {
    title: "Key to the marks",
    marks: [
      {
        mark: "X",
        ringed: false,
        name: "Strike",
        meaning: "All ten pins with the first ball: 10 plus the next two balls.",
      },
      { mark: "/", ringed: false, name: "Spare", meaning: "All ten pins with two balls: 10 plus the next ball." },
      { mark: "-", ringed: false, name: "Miss", meaning: "No pin fell." },
      { mark: "F", ringed: false, name: "Foul", meaning: "The bowler crossed the line, so the ball scores nothing." },
      {
        mark: "8",
        ringed: true,
        name: "Split",
        meaning: "The head pin fell, and the pins left have a gap between them.",
      },
    ],
  },
  {
    title: "راهنمای نشانه‌ها",
    marks: [
      { mark: "X", ringed: false, name: "استرایک", meaning: "هر ده پین با پرتاب اول: ۱۰ به‌اضافهٔ دو پرتاب بعدی." },
      { mark: "/", ringed: false, name: "اسپیر", meaning: "هر ده پین با دو پرتاب: ۱۰ به‌اضافهٔ پرتاب بعدی." },
      { mark: "-", ringed: false, name: "بی‌امتیاز", meaning: "هیچ پینی نیفتاد." },
      { mark: "F", ringed: false, name: "خطا", meaning: "بازیکن از خط رد شد و پرتاب امتیازی ندارد." },
      { mark: "۸", ringed: true, name: "اسپلیت", meaning: "پین جلو افتاد و میان پین‌های مانده فاصله است." },
    ],
  },
);
