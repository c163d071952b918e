import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { seasonText } from "../../../../js/season/words.ts";
import { formatList, words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { Select } from "../../common/ui/select.tsx";
import { Problem } from "../../common/ui/states.tsx";
import { attempt } from "./problems.ts";
import type { SavedSeason } from "./rules.ts";
import { readNights, secretary } from "./secretary.ts";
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
  const offers = useMemo(
    () =>
      typeof season === "string"
        ? []
        : (attempt(() => secretary().offers(season.text, JSON.stringify(night))).value ?? []),
    [season],
  );
  const offer = offers.find(({ week }) => week === chosen) ?? offers[0];
  if (typeof season === "string" || !offer) return null;

  const { week } = offer;
  const accept = async (): Promise<void> => {
    // A night that the season would refuse is not stored.
    secretary().putNight(UNSTORED, JSON.stringify(night));
    let { problem } = attempt(() => secretary().apply(season.text, { countNight: { week, night: UNSTORED } }));
    if (problem === undefined) {
      const stored = await keep();
      await readNights([stored]);
      ({ problem } = attempt(() => season.change({ countNight: { week, night: stored } })));
    }
    setProblem(problem);
    if (problem === undefined) go(href("season", id, "week", week + 1));
  };
  const weeks = offers.toSorted((a, b) => a.week - b.week).map((it) => [it.week, weekName(it.week, it.date)] as const);
  const league = leagueName((season.entry.data as SavedSeason).season.name);
  return (
    <section class="panel stack screen-only">
      <p>{t.offer(isolate(league), formatList(offer.teams.map(isolate)))}</p>
      {weeks.length > 1 && (
        <Select label={words(seasonText).columns.week} options={weeks} value={week} onChange={choose} />
      )}
      {offer.replaces && <p class="offer">{t.replaces}</p>}
      {problem && <Problem>{problem}</Problem>}
      <button type="button" class="button primary" onClick={accept}>
        {t.accept(week + 1)}
      </button>
    </section>
  );
}
