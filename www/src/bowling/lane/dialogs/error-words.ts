import type { HandicapError, InputError, NightError } from "../../../../../build/wasm/app.js";
import { catalogue, persianDigits as fa, isolate } from "../../../../../js/catalogue.ts";

type LaneError = NightError | HandicapError | InputError;
type Causes = { [Code in LaneError["code"]]: (details: Extract<LaneError, { code: Code }>["details"]) => string };

export const laneErrorText = catalogue<Causes>(
  {
    "newer-version": () => "A newer release saved this night. Update the app to open it.",
    "damaged-night": () => "This night is damaged.",
    "illegal-ball": ({ frame }) => `Frame ${frame} holds an impossible ball.`,
    "bowler-count": ({ limit }) =>
      `A night has 1 to ${limit} bowlers. For more, choose “Run a tournament” on the home screen.`,
    "game-count": ({ limit }) => `A night has 1 to ${limit} games.`,
    "name-too-long": ({ limit }) => `A name is too long. Use ${limit} characters at most.`,
    "repeated-name": ({ name }) => `Two bowlers are called ${isolate(name)}. Add an initial to one.`,
    "invalid-night-date": () => "There is no such date. Choose another.",
    "score-too-high": ({ limit }) => `A score is 0 to ${limit}.`,
    "handicap-too-high": ({ limit }) => `A handicap is 0 to ${limit}.`,
    "no-such-game": () => "The night has changed in another tab. Close this and try again.",
    "not-bowling": () => "This bowler is not in this game.",
    "already-bowled": ({ name }) => `${isolate(name || "This bowler")} has already bowled. Choose “Left” instead.`,
    "rules-do-not-fit": () =>
      "The rules hold for the whole night, and the scores so far do not fit these. Keep them, or start a new night from the menu.",
    "cards-do-not-fit": () => "This game has begun, so its format has to stay. Change it after the game.",
    "card-is-shared": ({ name }) =>
      `${isolate(name || "A substitute")} has bowled on this card, so its starter can come back only in the next game.`,
    "invalid-average": ({ limit }) => `An average is 0 to ${limit}.`,
    "invalid-base": ({ limit }) => `The base is 0 to ${limit}.`,
    "invalid-percent": ({ limit }) => `The percentage is 0 to ${limit}.`,
    "invalid-input": () => "Something here cannot be read. Check each field.",
    "input-too-large": () => "Something here is far too long. Shorten it.",
  },
  {
    "newer-version": () => "این جلسه را نسخهٔ تازه‌تری ذخیره کرده است. برای باز کردنش برنامه را به‌روز کنید.",
    "damaged-night": () => "اطلاعات این جلسه خراب است.",
    "illegal-ball": ({ frame }) => `فریم ${fa(frame)} پرتابی ناممکن دارد.`,
    "bowler-count": ({ limit }) =>
      `هر جلسه ۱ تا ${fa(limit)} بازیکن دارد. برای بیشتر از این، در صفحهٔ اصلی «برگزاری تورنمنت» را بزنید.`,
    "game-count": ({ limit }) => `هر جلسه ۱ تا ${fa(limit)} بازی دارد.`,
    "name-too-long": ({ limit }) => `یکی از نام‌ها بیش از حد بلند است. حداکثر ${fa(limit)} نویسه بنویسید.`,
    "repeated-name": ({ name }) => `نام دو بازیکن ${isolate(name)} است. به یکی حرف اول نام خانوادگی را اضافه کنید.`,
    "invalid-night-date": () => "چنین تاریخی وجود ندارد. تاریخ دیگری انتخاب کنید.",
    "score-too-high": ({ limit }) => `امتیاز باید از ۰ تا ${fa(limit)} باشد.`,
    "handicap-too-high": ({ limit }) => `هندیکپ باید از ۰ تا ${fa(limit)} باشد.`,
    "no-such-game": () => "این جلسه در زبانهٔ دیگری تغییر کرده است. این پنجره را ببندید و دوباره امتحان کنید.",
    "not-bowling": () => "این بازیکن در این بازی نیست.",
    "already-bowled": ({ name }) => `${isolate(name || "این بازیکن")} پرتاب کرده است. به‌جایش «رفته» را انتخاب کنید.`,
    "rules-do-not-fit": () =>
      "قوانین برای همهٔ جلسه است و امتیازهای ثبت‌شده با این‌ها جور نیست. عوضشان نکنید یا از منو جلسهٔ تازه‌ای شروع کنید.",
    "cards-do-not-fit": () => "این بازی شروع شده و شیوه‌اش عوض نمی‌شود. پس از پایان بازی تغییرش دهید.",
    "card-is-shared": ({ name }) =>
      `${isolate(name || "بازیکن ذخیره")} در این برگه پرتاب کرده است، پس بازیکن اول فقط از بازی بعد می‌تواند برگردد.`,
    "invalid-average": ({ limit }) => `میانگین باید از ۰ تا ${fa(limit)} باشد.`,
    "invalid-base": ({ limit }) => `مبنا باید از ۰ تا ${fa(limit)} باشد.`,
    "invalid-percent": ({ limit }) => `درصد باید از ۰ تا ${fa(limit)} باشد.`,
    "invalid-input": () => "یکی از مقدارها خوانده نمی‌شود. خانه‌ها را بررسی کنید.",
    "input-too-large": () => "یکی از مقدارها بیش از حد بلند است. کوتاهش کنید.",
  },
);
