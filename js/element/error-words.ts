import type { BowlingError } from "../bowling.ts";
import { catalogue, persianDigits as fa, isolate, type Language, leftToRight as ltr } from "../catalogue.ts";

type Code = BowlingError["code"];
export type ErrorWords = { [C in Code]: (details: Extract<BowlingError, { code: C }>["details"]) => string } & {
  /** What comes before a cause that has a frame. */
  place: (frame: number, ball?: number | null) => string;
};

export const errorWords = catalogue<ErrorWords>(
  {
    place: (frame, ball) => `Frame ${frame}${ball ? `, ball ${ball}` : ""}: `,
    "too-many-pins": ({ pins, pinsUp }) => `${pins} pins cannot fall with ${pinsUp} standing. Enter 0 to ${pinsUp}.`,
    "too-many-standing": ({ standing, pinsUp }) => `${standing} pins cannot be left when only ${pinsUp} stood.`,
    "pin-already-down": ({ pin }) => `Pin ${pin} was already down.`,
    "game-over": () => "The game is over. Remove the balls after its end.",
    "impossible-split": ({ pins }) => `A count of ${pins} leaves no split. Mark a split only on 1 to 8 pins.`,
    "split-on-second-ball": () => "Only a first ball leaves a split.",
    "spare-on-first-ball": () => "A spare needs a first ball before it, as in 7/. For a strike, write X.",
    "strike-on-second-ball": () => "A second ball is never a strike. For a spare, write /.",
    "no-tap-strike": ({ pins }) => `Under no-tap, ${pins} is a strike and has no second ball. Write X.`,
    "unknown-mark": ({ character }) => `“${isolate(character)}” is not a mark here. Use digits, X, /, -, F or (8).`,
    "frame-cut-short": () => "The frame has no second ball. Write both together, as in 72 or 7-.",
    "ambiguous-ten": () => "10 could be read two ways. Write X for a strike, or 1- for one and a miss.",
    "ambiguous-frame": () => "This could be one frame or more. Write a frame's balls together, as in 72.",
    "ambiguous-dash": () => "A long dash could be one miss or two. Write 0 for each miss.",
    "empty-cell": () => "An empty cell can only follow a strike. Write 0 for a miss.",
    "not-one-ball": () => "One ball is expected here, such as 7, X or /.",
    "unclosed-bracket": () => "A bracket is never closed. Close it or remove it.",
    "text-too-long": ({ limit }) => `The text is longer than ${limit} characters. Give one game at a time.`,
    "no-such-frame": ({ last }) => `There is no such frame. Choose one from 1 to ${last}.`,
    "not-one-frame": () => "These balls are not one whole frame. Give one, such as X, 7/ or 72.",
    "invalid-input": ({ path, expected }) => `${path} is not valid. Expected ${expected}.`,
    "input-too-large": ({ path }) => `${path} is too large. Give one game at a time.`,
    "wasm-unavailable": () => "The scorecard needs WebAssembly, which this page or browser blocks.",
  },
  {
    place: (frame, ball) => `فریم ${fa(frame)}${ball ? `، پرتاب ${fa(ball)}` : ""}: `,
    "too-many-pins": ({ pins, pinsUp }) =>
      `وقتی ${fa(pinsUp)} پین ایستاده، ${fa(pins)} پین نمی‌افتد. عددی از ۰ تا ${fa(pinsUp)} بنویسید.`,
    "too-many-standing": ({ standing, pinsUp }) => `وقتی ${fa(pinsUp)} پین ایستاده، ${fa(standing)} پین باقی نمی‌ماند.`,
    "pin-already-down": ({ pin }) => `پین ${fa(pin)} پیش‌تر افتاده بود.`,
    "game-over": () => "بازی تمام شده است. پرتاب‌های اضافه را پاک کنید.",
    "impossible-split": ({ pins }) => `با ${fa(pins)} پین اسپلیت نمی‌ماند. اسپلیت فقط برای ۱ تا ۸ پین است.`,
    "split-on-second-ball": () => "اسپلیت فقط برای پرتاب اول است.",
    "spare-on-first-ball": () => `اسپیر بعد از پرتاب اول می‌آید، مثل ${ltr("۷/")}. برای استرایک X بنویسید.`,
    "strike-on-second-ball": () => "پرتاب دوم استرایک نمی‌شود. برای اسپیر / بنویسید.",
    "no-tap-strike": ({ pins }) => `در نوتپ، ${fa(pins)} پین استرایک است و پرتاب دوم ندارد. X بنویسید.`,
    "unknown-mark": ({ character }) =>
      `«${isolate(character)}» اینجا معنایی ندارد. رقم یا یکی از ${ltr("X / - F (۸)")} را بنویسید.`,
    "frame-cut-short": () => `این فریم پرتاب دوم ندارد. هر دو را کنار هم بنویسید، مثل ۷۲ یا ${ltr("۷-")}.`,
    "ambiguous-ten": () => `۱۰ را دو جور می‌شود خواند. برای استرایک X و برای یک پین ${ltr("۱-")} بنویسید.`,
    "ambiguous-frame": () => "معلوم نیست این یک فریم است یا بیشتر. پرتاب‌های هر فریم را کنار هم بنویسید، مثل ۷۲.",
    "ambiguous-dash": () => "خط تیرهٔ بلند را دو جور می‌شود خواند. برای هر پرتاب بی‌امتیاز ۰ بنویسید.",
    "empty-cell": () => "خانهٔ خالی فقط بعد از استرایک می‌آید. برای پرتاب بی‌امتیاز ۰ بنویسید.",
    "not-one-ball": () => "اینجا فقط یک پرتاب بنویسید، مثل ۷ یا X یا /.",
    "unclosed-bracket": () => "پرانتز یا کروشه‌ای بسته نشده است. آن را ببندید یا پاک کنید.",
    "text-too-long": ({ limit }) => `متن از ${fa(limit)} نویسه بلندتر است. هر بار یک بازی بنویسید.`,
    "no-such-frame": ({ last }) => `چنین فریمی نیست. فریمی از ۱ تا ${fa(last)} انتخاب کنید.`,
    "not-one-frame": () => `این پرتاب‌ها یک فریم کامل نیستند. یک فریم بنویسید، مثل X یا ${ltr("۷/")} یا ۷۲.`,
    "invalid-input": ({ path, expected }) =>
      path === "handicap" || path === "total"
        ? `${path === "total" ? "مجموع" : "هندیکپ"} باید عددی صحیح از ${fa(expected.match(/\d+/g)?.join(" تا ") ?? "۰ به بالا")} باشد.`
        : `مقدار ${ltr(path)} معتبر نیست.`,
    "input-too-large": ({ path }) => `مقدار ${ltr(path)} بیش از حد بزرگ است. هر بار یک بازی بنویسید.`,
    "wasm-unavailable": () => "برگهٔ امتیاز به وب‌اسمبلی نیاز دارد، اما این صفحه یا مرورگر اجازه نمی‌دهد.",
  },
);

/** A refusal of the scorer's, whether it was thrown or came as data inside another result. */
export interface BowlingProblem {
  code: Code;
  details: object;
  frame?: number | null;
  ball?: number | null;
}

export function isBowlingProblem(error: unknown): error is BowlingProblem {
  return Object.hasOwn(errorWords.en, Object(error).code);
}

/** Where the refusal arose, its cause and the way out. */
export function sayError({ code, details, frame, ball }: BowlingProblem, t: ErrorWords): string {
  return (frame ? t.place(frame, ball) : "") + (t[code] as (details: object) => string)(details);
}

export function bowlingErrorText(problem: BowlingProblem, language: Language): string {
  return sayError(problem, errorWords[language]);
}

/** "Frame 3, ball 2: ", or nothing if no frame is at fault. */
export function placeText(frame: BowlingProblem["frame"], ball: BowlingProblem["ball"], language: Language): string {
  return frame ? errorWords[language].place(frame, ball) : "";
}
