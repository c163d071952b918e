import { catalogue, persianDigits as fa, isolate } from "../../../../js/catalogue.ts";
import type { InputError, TournamentProblem } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { attemptOrSay, sayRefusal } from "../season/problems.ts";
import { tournamentText } from "./words.ts";

type Cause = TournamentProblem | Extract<InputError, { code: "input-too-large" }>;
type Wording = { [Code in Cause["code"]]: (details: Extract<Cause, { code: Code }>["details"]) => string };

const problemText = catalogue<Wording>(
  {
    "damaged-tournament": () => "This tournament is damaged, so it was not changed.",
    "not-in-tournament": () => "That is no longer in the tournament. It may have been changed in another tab.",
    "unread-entrant": ({ line, text }) =>
      `On line ${line}, “${isolate(text)}” is not a name, an average, a team or a division. Correct it, or put headings over the columns.`,
    "not-pins": ({ text }) => `“${isolate(text)}” is no score. Type 0 to 300, or “-” for a game that was missed.`,
    "score-is-from-lane": () => "That game was scored at the lane. Change it there.",
    "entrant-has-bowled": ({ name }) =>
      `${isolate(name)} has scores. Withdraw them instead, or clear the scores first.`,
    "game-has-scores": ({ game }) => `Game ${game} has scores. Clear them first.`,
    "lane-is-full": ({ lane, limit }) => `Lane ${lane} would have more than ${limit} bowlers. Use more lanes.`,
    "already-on-lane": ({ name }) => `${isolate(name)} has scores of their own from that lane. Choose someone else.`,
    "lanes-have-begun": () => "Games have been scored ball by ball, so the lanes keep their numbers.",
    "final-has-begun": () => "The final has begun. To change the games or the kind of final, clear its scores first.",
    "input-too-large": () => "This list is far too long for a tournament.",
  },
  {
    "damaged-tournament": () => "این تورنمنت خراب است و تغییری نکرد.",
    "not-in-tournament": () => "این مورد دیگر در تورنمنت نیست. شاید در زبانهٔ دیگری تغییر کرده باشد.",
    "unread-entrant": ({ line, text }) =>
      `در سطر ${fa(line)}، «${isolate(text)}» نام، میانگین، تیم یا رده نیست. درستش کنید یا برای ستون‌ها سرستون بگذارید.`,
    "not-pins": ({ text }) => `«${isolate(text)}» نتیجه نیست. عددی از ۰ تا ۳۰۰ بنویسید، یا «-» برای بازی انجام‌نشده.`,
    "score-is-from-lane": () => "این بازی سر لاین ثبت شده است. همان‌جا تغییرش دهید.",
    "entrant-has-bowled": ({ name }) => `${isolate(name)} نتیجه دارد. انصرافش را ثبت کنید، یا اول نتیجه‌ها را پاک کنید.`,
    "game-has-scores": ({ game }) => `بازی ${fa(game)} نتیجه دارد. اول آن‌ها را پاک کنید.`,
    "lane-is-full": ({ lane, limit }) => `لاین ${fa(lane)} بیش از ${fa(limit)} بازیکن خواهد داشت. لاین بیشتری بگیرید.`,
    "already-on-lane": ({ name }) => `${isolate(name)} خودش در همان لاین نتیجه دارد. کس دیگری را انتخاب کنید.`,
    "lanes-have-begun": () => "بازی‌هایی پرتاب به پرتاب ثبت شده است، پس شمارهٔ لاین‌ها عوض نمی‌شود.",
    "final-has-begun": () => "فینال شروع شده است. برای تغییر تعداد بازی یا نوع فینال، اول نتیجه‌هایش را پاک کنید.",
    "input-too-large": () => "این فهرست برای یک تورنمنت بیش از حد بلند است.",
  },
);

export function explain(error: unknown): string {
  return sayRefusal(error, words(problemText), words(tournamentText).labels);
}

export function tryTo(act: () => void): boolean {
  return attemptOrSay(act, explain);
}
