import { Check, Lock, Map as MapIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { digits, words } from "../../common/language/language.ts";
import { href, redirect } from "../../common/route.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading } from "../../common/ui/states.tsx";
import { Picture } from "../board/cards/card-face.tsx";
import { useJourney } from "../learn/progress.ts";
import { useHistory } from "../match/history.ts";
import type { Journey, JourneyStop, Rival } from "../match/rules.ts";
import { dealMatch } from "../match/saved-match.ts";
import { journeyText } from "./words.ts";
import "./journey.css";

/** The rivals in their order. With a `wanted` one that is open, it goes on to the match. */
export function JourneyScreen({ wanted }: { wanted?: string }): VNode {
  const t = words(journeyText);
  const journey = useJourney();
  const chosen = journey?.stops.find(({ rival, isOpen }) => isOpen && rival === wanted);
  if (journey === null) return <Loading />;
  if (chosen) return <Meeting rival={chosen.rival} />;
  return (
    <Screen title={t.title} up={href("jungle")}>
      <p class="muted">{progressOf(journey)}</p>
      <ol class="table-journey plain-list">
        {journey.stops.map((stop, place) => (
          <Stop key={stop.rival} stop={stop} number={place + 1} isNext={stop.rival === journey.next} />
        ))}
      </ol>
    </Screen>
  );
}

/** Carries on the match with this rival, or deals one. */
function Meeting({ rival }: { rival: Rival }): VNode {
  const history = useHistory();
  useEffect(() => {
    if (history === null) return;
    const begun = history.matches.find(({ saved, finished }) => saved.computer?.rival === rival && !finished);
    redirect(begun ? href("match", begun.entry.id) : dealMatch({ from: "journey", rival }, {}));
  }, [history === null]);
  return <Loading />;
}

function Stop({ stop, number, isNext }: { stop: JourneyStop; number: number; isNext: boolean }): VNode {
  const t = words(journeyText);
  const { name, habitat, tip } = t.rivals[stop.rival];
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => void (isNext && item.current?.scrollIntoView({ block: "nearest" })), []);
  const content = (
    <>
      <span class="table-portrait" data-species={stop.species}>
        <Picture species={stop.species} />
      </span>
      <span>
        <b>{name}</b>
        <small class="muted">
          {digits(number)}. {habitat}
        </small>
      </span>
      {stop.isBeaten && <Check role="img" aria-hidden={false} aria-label={t.beaten} />}
      {!stop.isOpen && <Lock role="img" aria-hidden={false} aria-label={t.locked} />}
    </>
  );
  const address = href("jungle", "journey", stop.rival);
  return (
    <li ref={item} class={`panel ${isNext ? "next" : stop.isBeaten ? "beaten" : "locked"}`}>
      {stop.isBeaten ? <a href={address}>{content}</a> : <div>{content}</div>}
      {isNext && (
        <>
          <p class="small">{tip}</p>
          <a class="button primary" href={address}>
            {t.play(name)}
          </a>
        </>
      )}
    </li>
  );
}

export function JourneyPanel(): VNode {
  const t = words(journeyText);
  const journey = useJourney();
  return (
    <section class="panel stack table-way">
      <h2>
        <MapIcon /> {t.title}
      </h2>
      <p class="muted small">{journey && progressOf(journey)}</p>
      <a class="button" href={href("jungle", "journey")}>
        {t.open}
      </a>
    </section>
  );
}

function progressOf({ stops, next }: Journey): string {
  const t = words(journeyText);
  const beaten = stops.filter(({ isBeaten }) => isBeaten).length;
  return next === null ? t.done : beaten === 0 ? t.help(stops.length) : t.progress(beaten, stops.length);
}
