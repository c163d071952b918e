import type { VNode } from "preact";
import { catalogue, persianDigits as fa, isolate } from "../../../../js/catalogue.ts";
import { seasonText } from "../../../../js/season/words.ts";
import type { OfferEffects } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { Select } from "../../common/ui/select.tsx";

const effectsText = catalogue(
  {
    who: (name: string) => `The league has no ${name}. Who is it?`,
    choose: "Choose",
    newcomer: "A new substitute",
    points: (team: string, before: string, after: string) =>
      before === after
        ? `The points of ${team} in this match stay at ${after}.`
        : `The points of ${team} in this match go from ${before} to ${after}.`,
    keepsForfeit: (team: string) => `The forfeit that is recorded for ${team} stands.`,
    byHand: "The points that were set by hand stand.",
    replaced: (scores: number) =>
      `It replaces ${scores === 1 ? "one score that is" : `${scores} scores that are`} there now.`,
    leavesWeek: (week: number) => `Week ${week} stops counting this night.`,
    others: (matches: number) =>
      `Through the averages, it changes the points of ${matches === 1 ? "one other match" : `${matches} other matches`}.`,
  },
  {
    who: (name) => `در لیگ کسی به نام ${name} نیست. او کیست؟`,
    choose: "انتخاب کنید",
    newcomer: "ذخیرهٔ تازه",
    points: (team, before, after) =>
      before === after
        ? `امتیاز ${team} در این مسابقه ${after} می‌ماند.`
        : `امتیاز ${team} در این مسابقه از ${before} به ${after} می‌رسد.`,
    keepsForfeit: (team) => `انصراف ثبت‌شدهٔ ${team} سر جایش می‌ماند.`,
    byHand: "امتیازهایی که دستی تعیین شده سر جایش می‌ماند.",
    replaced: (scores) => `جای ${fa(scores)} نتیجهٔ فعلی را می‌گیرد.`,
    leavesWeek: (week) => `این جلسه دیگر در هفتهٔ ${fa(week)} حساب نمی‌شود.`,
    others: (matches) => `با تغییر میانگین‌ها، امتیازهای ${fa(matches)} مسابقهٔ دیگر هم عوض می‌شود.`,
  },
);

/** For each name that the league does not know, the bowler who was meant, or null for a new one. */
export type Answers = ReadonlyMap<string, string | null>;

interface Props {
  /** None while the answers are refused. */
  effects: OfferEffects | undefined;
  strangers: OfferEffects["strangers"];
  answers: Answers;
  onAnswer(answers: Answers): void;
}

function sayEffects({ teams, replaced, isSetByHand, leavesWeek, otherResults }: OfferEffects): string[] {
  const [t, { number }] = [words(effectsText), words(seasonText)];
  return [
    ...teams.map(({ name, pointsBefore, pointsAfter }) =>
      t.points(isolate(name), number(pointsBefore), number(pointsAfter)),
    ),
    ...teams.map(({ name, keepsForfeit }) => keepsForfeit && t.keepsForfeit(isolate(name))),
    isSetByHand && t.byHand,
    replaced > 0 && t.replaced(replaced),
    leavesWeek !== null && t.leavesWeek(leavesWeek + 1),
    otherResults > 0 && t.others(otherResults),
  ].filter((sentence) => sentence !== false);
}

/** Asks about a night's unknown names, and lists all that accepting it would change. */
export function Effects({ effects, strangers, answers, onAnswer }: Props): VNode {
  const t = words(effectsText);
  const sentences = effects ? sayEffects(effects) : [];
  return (
    <>
      {strangers.map(({ name, candidates }) => (
        <Select<string | null | undefined>
          key={name}
          label={t.who(isolate(name))}
          options={[
            ...(answers.has(name) ? [] : [[undefined, t.choose] as const]),
            [null, t.newcomer],
            ...candidates.map((known) => [known, isolate(known)] as const),
          ]}
          value={answers.get(name)}
          onChange={(known) => known !== undefined && onAnswer(new Map(answers).set(name, known))}
        />
      ))}
      <ul aria-live="polite">
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </>
  );
}
