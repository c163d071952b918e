import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";

export const dailyText = catalogue(
  {
    deal: "Deal of the day",
    dealOn: (day: string) => `Deal of the day, ${day}`,
    help: "The animals have new figures every day, and everyone gets the same cards. Can you beat the computer with them?",
    draftHelp: (day: string) => `The deal of the day, ${day}. The figures are today’s own, so look before you choose.`,
    play: (level: string) => `Play today’s deal: ${level}`,
    carryOn: "Carry on",
    practise: "Play it again, for practice",

    share: "Share your result",
    copied: "Copied. Paste it anywhere.",
    copyByHand: "Select the lines above, and copy them.",
    beat: (level: string, moves: number) => `I beat ${level} in ${moves} moves.`,
    lost: (level: string, moves: number) => `I lost to ${level} in ${moves} moves.`,
    drew: (level: string, moves: number) => `I drew with ${level} in ${moves} moves.`,
    helped: "I had help.",
    practice: "It was not my first try.",
    puzzleOn: (day: string) => `Puzzle of the day, ${day}`,
    solvedOnTry: (tries: number) => `I solved it on try ${tries}.`,
  },
  {
    deal: "دست روز",
    dealOn: (day) => `دست روز، ${day}`,
    help: "عددهای حیوان‌ها هر روز تازه است و کارت‌های همه یکی. می‌توانید با آن‌ها رایانه را ببرید؟",
    draftHelp: (day) => `دست روز، ${day}. عددها ویژهٔ امروز است؛ پیش از انتخاب نگاهشان کنید.`,
    play: (level) => `بازی با دست امروز: ${level}`,
    carryOn: "ادامهٔ بازی",
    practise: "بازی دوباره، برای تمرین",

    share: "هم‌رسانی نتیجه",
    copied: "کپی شد. هر جا خواستید بچسبانید.",
    copyByHand: "سطرهای بالا را انتخاب و کپی کنید.",
    beat: (level, moves) => `سطح ${level} را در ${fa(moves)} حرکت بردم.`,
    lost: (level, moves) => `در ${fa(moves)} حرکت به سطح ${level} باختم.`,
    drew: (level, moves) => `در ${fa(moves)} حرکت با سطح ${level} مساوی کردم.`,
    helped: "کمک گرفتم.",
    practice: "بار اولم نبود.",
    puzzleOn: (day) => `معمای روز، ${day}`,
    solvedOnTry: (tries) => `در تلاش ${fa(tries)} حلش کردم.`,
  },
);
