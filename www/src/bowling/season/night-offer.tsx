import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { seasonText } from "../../../../js/season/words.ts";
import type { SavedSeason } from "../../common/app-rules/rules.ts";
import { formatList, words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { Select } from "../../common/ui/select.tsx";
import { Problem } from "../../common/ui/states.tsx";
import { type Answers, Effects } from "./offer-effects.tsx";
import { attempt } from "./problems.ts";
import { readNights, seasonEditor } from "./season-editor.ts";
import { useSeason } from "./use-season.ts";
import { leagueName, weekName } from "./wording.ts";
import { leagueText } from "./words.ts";

export interface OfferProps {
  /** The season's. */
  id: string;
  night: unknown;
  /** Stores the night, if it is not stored yet, and gives its id. */
  keep(): Promise<string>;
}

const UNSTORED = "";

/** A night that came in a link, and the week of a season that it seems to belong to. */
export function NightOffer({ id, night, keep }: OfferProps): VNode | null {
  const t = words(leagueText);
  const season = useSeason(id);
  const [chosen, choose] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const [answers, setAnswers] = useState<Answers>(new Map());
  const offers = useMemo(
    () =>
      typeof season === "string"
        ? []
        : (attempt(() => seasonEditor().offers(season.text, JSON.stringify(night))).value ?? []),
    [season],
  );
  const offer = offers.find(({ week }) => week === chosen) ?? offers[0];
  const names = [...answers].flatMap(([name, known]): [string, string][] => (known === null ? [] : [[name, known]]));
  // A night that the season would refuse is not stored.
  const tried = useMemo(() => {
    if (typeof season === "string" || !offer) return null;
    seasonEditor().putNight(UNSTORED, JSON.stringify(night));
    const given = (names: [string, string][]) =>
      attempt(() => seasonEditor().effectsOfNight(season.text, offer.week, UNSTORED, names));
    const answered = given(names);
    return { ...answered, strangers: (answered.value ?? given([]).value)?.strangers ?? [] };
  }, [offer, answers]);
  if (typeof season === "string" || !offer) return null;

  const { week } = offer;
  const isReady = tried?.value?.strangers.every(({ name }) => answers.has(name)) ?? false;
  const accept = async (): Promise<void> => {
    if (!isReady) return setProblem(tried?.value && t.answerFirst);
    const stored = await keep();
    await readNights([stored]);
    const command = { countNight: { week, night: stored, names } };
    const { problem } = attempt(() => season.change(command));
    setProblem(problem);
    if (problem !== undefined) return;
    go(href("season", id, "week", week + 1));
  };
  const answer = (next: Answers): void => {
    setAnswers(next);
    setProblem(undefined);
  };
  const weeks = offers
    .toSorted((a, b) => a.week - b.week)
    .map((offer) => [offer.week, weekName(offer.week, offer.date)] as const);
  const league = leagueName((season.entry.data as SavedSeason).season.name);
  return (
    <section class="panel stack screen-only">
      <p>{t.offer(isolate(league), formatList(offer.teams.map(isolate)))}</p>
      {weeks.length > 1 && (
        <Select
          label={words(seasonText).columns.week}
          options={weeks}
          value={week}
          onChange={(week) => {
            choose(week);
            answer(new Map());
          }}
        />
      )}
      {tried && <Effects effects={tried.value} strangers={tried.strangers} answers={answers} onAnswer={answer} />}
      {(tried?.problem ?? problem) && <Problem>{tried?.problem ?? problem}</Problem>}
      <button type="button" class="button primary" onClick={accept}>
        {t.accept(week + 1)}
      </button>
    </section>
  );
}
