import type { FrameBall } from "../bowling.ts";
import { catalogue, persianDigits as fa } from "../catalogue.ts";
import { errorWords } from "./error-words.ts";
import { sumWords } from "./sum-words.ts";

type SpokenBall = Pick<FrameBall, "mark" | "split">;

const EN_MARKS: Record<string, string> = { X: "strike", "/": "spare", "-": "miss", F: "foul" };
const FA_MARKS: Record<string, string> = { X: "استرایک", "/": "اسپیر", "-": "بی‌امتیاز", F: "خطا" };

export const scorecardText = catalogue(
  {
    dir: "ltr" as "ltr" | "rtl",
    digits: (value: number | string) => String(value),
    scorecard: "Bowling scorecard",
    total: "Total",
    handicap: "Handicap",
    frame: (frame: number) => `Frame ${frame}`,
    notBowled: "not bowled yet",
    /** A ball as a screen reader should say it: "strike", "7", "8 split". */
    ball: ({ mark, split }: SpokenBall) => (EN_MARKS[mark] ?? mark) + (split ? " split" : ""),
    leave: (pins: readonly number[]) => `left ${pins.join(" ")}`,
    comma: ", ",
    running: (total: number) => `total ${total}`,
    gameOver: "Game over",
    keys: "Next ball",
    split: "Split",
    undo: "Undo",
    undone: "Undone",
    newGame: "New game",
    required: "Enter a game.",
    sum: sumWords.en,
    errors: errorWords.en,
  },
  {
    dir: "rtl",
    digits: fa,
    scorecard: "برگهٔ امتیاز بولینگ",
    total: "مجموع",
    handicap: "هندیکپ",
    frame: (frame) => `فریم ${fa(frame)}`,
    notBowled: "هنوز بازی نشده",
    ball: ({ mark, split }) => (FA_MARKS[mark] ?? fa(mark)) + (split ? " اسپلیت" : ""),
    leave: (pins) => `پین‌های مانده ${fa(pins.join(" "))}`,
    comma: "، ",
    running: (total) => `مجموع ${fa(total)}`,
    gameOver: "بازی تمام شد",
    keys: "پرتاب بعدی",
    split: "اسپلیت",
    undo: "برگرداندن",
    undone: "برگردانده شد",
    newGame: "بازی تازه",
    required: "یک بازی وارد کنید.",
    sum: sumWords.fa,
    errors: errorWords.fa,
  },
);

/** All that a scorecard shows or says, in one language. */
export type ScorecardWords = typeof scorecardText.en;
