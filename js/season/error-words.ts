import { catalogue, persianDigits as fa, isolate } from "../catalogue.ts";
import type { SeasonError } from "../league.ts";

type Faults = { [Code in SeasonError["code"]]: (details: Extract<SeasonError, { code: Code }>["details"]) => string };

export interface SeasonErrorWords {
  place(week: number | null, names: string[]): string;
  faults: Faults;
}

export const seasonErrorText = catalogue<SeasonErrorWords>(
  {
    place: (week, names) => (week === null ? names : [`Week ${week}`, ...names]).join(", "),
    faults: {
      "newer-version": () => "A newer release wrote this season. Update to read it.",
      "unknown-version": ({ version }) => `There is no season format ${version}.`,
      "out-of-range": ({ what, least, most }) => `“${what}” must be from ${least} to ${most}.`,
      "uneven-points": () => "Points must be wholes or halves.",
      "missing-name": () => "A team or a bowler has no name.",
      "name-too-long": ({ limit }) => `The text is longer than ${limit} characters.`,
      "repeated-name": () => "This name is listed twice.",
      "invalid-date": () => "The date is not a day.",
      "unknown-team": ({ index }) => `There is no team ${index}. Teams count from 0.`,
      "team-twice": () => "This team bowls twice in one week.",
      "unknown-bowler": () => "This bowler is on no roster, and is no substitute.",
      "bowler-twice": ({ other }) => `This bowler already bowls for ${isolate(other)} that week.`,
      "game-count": ({ found, expected }) => `There are ${found} scores, where ${expected} are needed.`,
      "invalid-score": ({ game, score }) => `Game ${game} cannot be ${score}. The most is 300.`,
      "invalid-handicap": ({ limit }) => `A handicap must be within ${limit} of 0.`,
      "too-many-points": () => "More points are set by hand than the match has.",
    },
  },
  {
    place: (week, names) => (week === null ? names : [`هفتهٔ ${fa(week)}`, ...names]).join("، "),
    faults: {
      "newer-version": () => "این فصل را نسخهٔ تازه‌تری نوشته است. برای خواندنش به‌روز کنید.",
      "unknown-version": ({ version }) => `قالب ${fa(version)} برای فصل وجود ندارد.`,
      "out-of-range": ({ what, least, most }) => `«${isolate(what)}» باید از ${fa(least)} تا ${fa(most)} باشد.`,
      "uneven-points": () => "امتیازها باید عدد صحیح یا نیم باشد.",
      "missing-name": () => "یک تیم یا بازیکن نام ندارد.",
      "name-too-long": ({ limit }) => `متن از ${fa(limit)} نویسه بلندتر است.`,
      "repeated-name": () => "این نام دو بار آمده است.",
      "invalid-date": () => "تاریخ درست نیست.",
      "unknown-team": ({ index }) => `تیم ${fa(index)} وجود ندارد. شمارهٔ تیم‌ها از صفر است.`,
      "team-twice": () => "این تیم در یک هفته دو بار بازی دارد.",
      "unknown-bowler": () => "این بازیکن نه عضو تیمی است و نه ذخیره.",
      "bowler-twice": ({ other }) => `این بازیکن آن هفته برای ${isolate(other)} بازی می‌کند.`,
      "game-count": ({ found, expected }) => `${fa(found)} نتیجه آمده، اما ${fa(expected)} نتیجه لازم است.`,
      "invalid-score": ({ game, score }) => `بازی ${fa(game)} نمی‌تواند ${fa(score)} باشد. بیشترین نتیجه ۳۰۰ است.`,
      "invalid-handicap": ({ limit }) => `هندیکپ نباید بیش از ${fa(limit)} با صفر فاصله داشته باشد.`,
      "too-many-points": () => "امتیازهای دستی از کل امتیازهای مسابقه بیشتر است.",
    },
  },
);

/** What is wrong with a season, after its week, team and bowler. */
export function saySeasonError({ code, details }: SeasonError, t: SeasonErrorWords): string {
  const place = t.place(
    details.week,
    [details.team, details.bowler].flatMap((name) => (name ? isolate(name.slice(0, 100)) : [])),
  );
  const fault = (t.faults[code] as (details: unknown) => string)(details);
  return place ? `${place}: ${fault}` : fault;
}
