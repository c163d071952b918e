import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";

export const learnText = catalogue(
  {
    lesson: "Your first fight",
    skip: "Skip",
    steps: [
      (team: string, target: string) =>
        `Kill all your rival’s animals to win. Tap your ${team}, then their ${target}, then Attack.`,
      (team: string, target: string) =>
        `${target} has too much life for one attack. Tap ${team}: their damage adds up, and they share the cost.`,
      (team: string) =>
        `Attacks use up energy. Three times a match, you can refill an animal. Tap ${team}, then Restore.`,
      (_: string, target: string) => `One rival is left. Which team can kill ${target}?`,
    ],
    notThat: "That is allowed, but try this first.",
    won: "You win! In a real match you are dealt 30 cards, and secretly keep 10.",
    toMatch: "On to a real match",

    puzzles: "Puzzles",
    allPuzzles: "All puzzles",
    puzzle: (number: number) => `Puzzle ${number}`,
    daily: "Puzzle of the day",
    winIn: (moves: number): string => ["Win in one", "Win in two", "Win in three"][moves - 1] ?? `Win in ${moves}`,
    movesLeft: (moves: number) => `Your moves left: ${moves}`,
    solve: "Solve it",
    solvedToday: "Solved today",
    streak: (days: number) => `Streak: ${days} ${days === 1 ? "day" : "days"}`,
    solvedOf: (solved: number, all: number) => `${solved} of ${all} solved`,
    solvedLabel: (number: number) => `Puzzle ${number}, solved`,
    solved: "Solved!",
    missed: "The win cannot be forced in time now.",
    again: "Try again",
    next: "Next puzzle",
  },
  {
    lesson: "نخستین نبرد شما",
    skip: "رد شدن",
    steps: [
      (team, target) =>
        `برای بردن، همهٔ حیوان‌های حریف را بکشید. روی ${team} خودتان بزنید، بعد ${target} حریف و بعد «حمله».`,
      (team, target) => `جان ${target} برای یک حمله زیاد است. روی ${team} بزنید: آسیبشان جمع و هزینه تقسیم می‌شود.`,
      (team) =>
        `حمله انرژی می‌برد. در هر بازی سه بار می‌توانید انرژی یک حیوان را پر کنید. روی ${team} بزنید و بعد «ترمیم».`,
      (_, target) => `یک حریف مانده است. کدام گروه می‌تواند ${target} را بکشد؟`,
    ],
    notThat: "این حرکت مجاز است، اما اول این را امتحان کنید.",
    won: "بردید! در بازی واقعی ۳۰ کارت می‌گیرید و پنهانی ۱۰ تا را نگه می‌دارید.",
    toMatch: "برویم سراغ بازی واقعی",

    puzzles: "معماها",
    allPuzzles: "همهٔ معماها",
    puzzle: (number) => `معمای ${fa(number)}`,
    daily: "معمای روز",
    winIn: (moves) => `برد در ${["یک", "دو", "سه"][moves - 1] ?? fa(moves)} حرکت`,
    movesLeft: (moves) => `حرکت‌های ماندهٔ شما: ${fa(moves)}`,
    solve: "حل معما",
    solvedToday: "امروز حل شد",
    streak: (days) => `${fa(days)} روز پیاپی`,
    solvedOf: (solved, all) => `${fa(solved)} از ${fa(all)} حل شده`,
    solvedLabel: (number) => `معمای ${fa(number)}، حل‌شده`,
    solved: "حل شد!",
    missed: "دیگر نمی‌شود به‌موقع برد را قطعی کرد.",
    again: "تلاش دوباره",
    next: "معمای بعد",
  },
);
