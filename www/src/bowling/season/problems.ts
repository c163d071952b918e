import { catalogue, persianDigits as fa, isolate } from "../../../../js/catalogue.ts";
import type { SeasonError } from "../../../../js/league.ts";
import { saySeasonError, seasonErrorText } from "../../../../js/season/error-words.ts";
import type { EditProblem, InputError } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { isRefusal } from "../../common/wasm/refusal.ts";
import { rulesText } from "./setup/words.ts";

type Cause = EditProblem | InputError;
type Wording = { [Code in Cause["code"]]: (details: Extract<Cause, { code: Code }>["details"]) => string };

const problemText = catalogue<Wording>(
  {
    "damaged-season": () => "This season is damaged, so it was not changed.",
    "no-such-place": () => "That is no longer in the season. It may have been changed in another tab.",
    "not-a-score": ({ text }) =>
      `“${isolate(text)}” is no score. Type the pins, “a” for an absence, or “-” for a game sat out.`,
    "row-does-not-fit": ({ row }) =>
      `Row ${row} does not fit here, so nothing was pasted. Copy the names and games, or the games alone.`,
    "unknown-name": ({ name }) =>
      `${isolate(name)} bowls for none of this week’s teams, so nothing was pasted. Put them in a line-up first.`,
    "has-bowled": ({ name }) => `${isolate(name)} cannot be removed, since a week’s results need them.`,
    "week-has-begun": () => "Scores or points have been entered there. Clear them first.",
    "scored-at-lane": () => "Those scores come from a night at the lane. Change them there.",
    "night-does-not-fit": () =>
      "The night does not fit this week. Its teams must meet, each bowler needs a name and one team, and Baker games cannot count.",
    "chosen-twice": ({ name }) => `${isolate(name)} is chosen for two names. Change one of them.`,
    "too-few-teams": () => "A league needs two teams or more.",
    "row-lacks": ({ line }) => `Line ${line} needs a team, a bowler, and a date or a week.`,
    "unread-roster": ({ line, text }) =>
      `On line ${line}, “${isolate(text)}” is not a name or a bowler’s average. Correct it or remove it. Columns of anything else need a header.`,
    "wrong-opponent": ({ line, name }) =>
      `On line ${line}, the opponent “${isolate(name)}” is none of the sheet’s teams, or met another team that week. Correct it, or set that column to Not used.`,
    "invalid-input": ({ path, expected }) =>
      path === "form" ? "A number is out of range." : `${path} is not valid. Expected ${expected}.`,
    "input-too-large": () => "This file is too large for a season.",
  },
  {
    "damaged-season": () => "این فصل خراب است و تغییری نکرد.",
    "no-such-place": () => "این مورد دیگر در فصل نیست. شاید در زبانهٔ دیگری تغییر کرده باشد.",
    "not-a-score": ({ text }) =>
      `«${isolate(text)}» نتیجه نیست. تعداد پین‌ها را بنویسید، یا «غ» برای غیبت، یا «-» اگر بازی نکرده است.`,
    "row-does-not-fit": ({ row }) =>
      `ردیف ${fa(row)} اینجا جا نمی‌شود و چیزی چسبانده نشد. نام‌ها و بازی‌ها، یا فقط بازی‌ها را کپی کنید.`,
    "unknown-name": ({ name }) =>
      `${isolate(name)} در تیم‌های این هفته نیست و چیزی چسبانده نشد. اول او را در ترکیب بگذارید.`,
    "has-bowled": ({ name }) => `${isolate(name)} حذف نمی‌شود، چون در نتایج یک هفته آمده است.`,
    "week-has-begun": () => "آنجا نتیجه یا امتیاز وارد شده است. اول آن‌ها را پاک کنید.",
    "scored-at-lane": () => "این نتیجه‌ها سر لاین ثبت شده است. همان‌جا تغییرشان دهید.",
    "night-does-not-fit": () =>
      "این جلسه به این هفته نمی‌خورد. تیم‌هایش باید حریف هم باشند و هر بازیکن نام و یک تیم داشته باشد. بازی بیکر حساب نمی‌شود.",
    "chosen-twice": ({ name }) => `${isolate(name)} برای دو نام انتخاب شده است. یکی را عوض کنید.`,
    "too-few-teams": () => "لیگ دست‌کم دو تیم می‌خواهد.",
    "row-lacks": ({ line }) => `سطر ${fa(line)} باید تیم، بازیکن و تاریخ یا هفته داشته باشد.`,
    "unread-roster": ({ line, text }) =>
      `در سطر ${fa(line)}، «${isolate(text)}» نه نام است و نه میانگین کسی. درست یا پاکش کنید. ستون‌های دیگر باید سرستون داشته باشد.`,
    "wrong-opponent": ({ line, name }) =>
      `در سطر ${fa(line)}، حریف «${isolate(name)}» از تیم‌های جدول نیست یا آن هفته حریف دیگری داشته است. درستش کنید، یا آن ستون را بی‌استفاده بگذارید.`,
    "invalid-input": ({ path }) =>
      path === "form" ? "یکی از عددها بیرون از محدوده است." : `مقدار ${isolate(path)} معتبر نیست.`,
    "input-too-large": () => "این فایل برای یک فصل بیش از حد بزرگ است.",
  },
);

/** Puts a refusal into words, from the `problems` by their codes and the `labels` of the fields. Anything else is thrown on. */
export function sayRefusal(error: unknown, problems: object, labels: Record<string, string>): string {
  if (!isRefusal<{ code: string; details: unknown }>(error)) throw error;
  const own = (problems as Record<string, ((details: unknown) => string) | undefined>)[error.code];
  if (own) return own(error.details);
  const fault = error as SeasonError;
  if (fault.code !== "out-of-range") return saySeasonError(fault, words(seasonErrorText));
  const what = labels[fault.details.what] ?? fault.details.what;
  return saySeasonError({ code: fault.code, details: { ...fault.details, what } }, words(seasonErrorText));
}

export function problemOf(error: unknown): string {
  return sayRefusal(error, words(problemText), words(rulesText).labels);
}

/** What `act` returns, or why it was refused. */
export function attempt<Value>(
  act: () => Value,
  explain = problemOf,
): { value: Value; problem?: never } | { value?: never; problem: string } {
  try {
    return { value: act() };
  } catch (error) {
    return { problem: explain(error) };
  }
}

/** Says whether `act` went through. If not, a toast says why. */
export function attemptOrSay(act: () => void, explain = problemOf): boolean {
  const { problem } = attempt(act, explain);
  if (problem) showToast(problem);
  return !problem;
}
