import { CalendarDays } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { formatDate, today, words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { href, redirect } from "../../common/route.ts";
import { Loading } from "../../common/ui/states.tsx";
import { type History, type PastMatch, useHistory } from "../match/history.ts";
import { resultLabel } from "../match/players.ts";
import { againstComputer, dealMatch } from "../match/saved-match.ts";
import { chosenLevel } from "../match/settings.ts";
import { useToday } from "../match/use-today.ts";
import { jungleText } from "../match/words.ts";
import { dailyText } from "./words.ts";

function ofDay(day: string, matches: readonly PastMatch[]): PastMatch[] {
  return matches.filter(({ saved }) => saved.daily === day && saved.computer?.level === chosenLevel.get());
}

/** Carries on today's match, or deals it. */
export function DealingToday(): VNode {
  const history = useHistory();
  useEffect(() => {
    if (history === null) return;
    const day = today();
    const begun = ofDay(day, history.matches).find(({ finished }) => !finished);
    redirect(begun ? href("match", begun.entry.id) : dealMatch({ from: "day", day }, againstComputer()));
  }, [history === null]);
  return <Loading />;
}

/** Always under the usual rules, so that it is the same match for everyone. */
export function DealOfTheDay({ matches, counting }: History): VNode {
  const t = words(dailyText);
  const [level, day] = [useObservable(chosenLevel), useToday()];
  const [result] = ofDay(day, counting);
  const isUnderWay = ofDay(day, matches).some(({ finished }) => !finished);
  return (
    <section class="panel stack table-way table-daily">
      <h2>
        <CalendarDays /> {t.deal} <small class="muted">{formatDate(day)}</small>
      </h2>
      <p class="muted small">{t.help}</p>
      {result && <b>{resultLabel(result)}</b>}
      <a class="button" href={href("jungle", "daily")}>
        {isUnderWay ? t.carryOn : result ? t.practise : t.play(words(jungleText).levels[level])}
      </a>
    </section>
  );
}
