import { Check, Heart, Lightbulb, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { announce } from "../../common/ui/announce.tsx";
import { Picture } from "../board/cards/card-face.tsx";
import { coachText } from "../match/coach-words.ts";
import { describeOccasion } from "../match/occasion.ts";
import { isYou, nameOf } from "../match/players.ts";
import { type Card, type Seat, type Species, suggestDraft } from "../match/rules.ts";
import { tableText } from "../match/table-words.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { jungleText } from "../match/words.ts";
import { HandOver } from "./hand-over.tsx";
import { SpeciesTile } from "./species-tile.tsx";
import { usePicks } from "./use-picks.ts";
import "../board/dock.css";
import "./draft.css";

/** One player's draft. Whether it is uncovered is never stored, so a reload, Back or another tab covers it. */
export function Draft({ match, seat }: { match: LiveMatch; seat: Seat }): VNode {
  const [isCovered, setCovered] = useState(true);
  const [kept, setKept] = usePicks(`${match.id} ${seat}`, match.game.players[seat].cards);
  useEffect(() => {
    const cover = (): void => setCovered(true);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);

  if (isCovered && !isYou(match.saved, seat)) return <HandOver match={match} onReady={() => setCovered(false)} />;
  return <Picker match={match} seat={seat} kept={kept} onChange={setKept} />;
}

interface Props {
  match: LiveMatch;
  seat: Seat;
  kept: Card[];
  onChange(kept: Card[]): void;
}

function Picker({ match, seat, kept, onChange }: Props): VNode {
  const [t, jungle] = [words(tableText), words(jungleText)];
  const { saved, game } = match;
  const size = match.position.situation.draftSize;
  const dealt = game.players[seat].cards;
  // The computer drafts in a moment, and the cards can be looked over meanwhile.
  const isMyTurn = match.away?.mustDraft ?? game.turn === seat;
  const { animals } = match.position;
  const occasion = describeOccasion(saved);
  const [problem, setProblem] = useState("");
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!document.querySelector("dialog")) heading.current?.focus();
  }, []);

  const ofSpecies = (cards: Card[], species: Species): Card[] => cards.filter((card) => card.species === species);
  const keep = (cards: Card[]): void => {
    setProblem("");
    announce(t.picked(cards.length, size));
    onChange(cards);
  };
  const refuse = (text: string): void => {
    setProblem(text);
    announce(text);
  };
  const add = (species: Species): void => {
    const next = ofSpecies(dealt, species).find((card) => !kept.some(({ id }) => id === card.id));
    if (next === undefined) refuse(t.noMore);
    else if (kept.length === size) refuse(t.handFull);
    else keep([...kept, next]);
  };
  const remove = (species: Species): void => {
    const last = ofSpecies(kept, species).at(-1);
    keep(kept.filter((card) => card !== last));
  };
  const suggest = (): void => {
    if (!isMyTurn) return;
    const ids = suggestDraft(game.record);
    const cards = animals.flatMap(({ species }) => ofSpecies(dealt, species)).filter(({ id }) => ids.includes(id));
    // Only the count is spoken: the live region keeps its last lines, where the next player could read them.
    keep(cards);
    match.noteHelp();
  };
  const confirm = (): void => {
    if (kept.length < size) refuse(t.pickMore(size - kept.length));
    else if (isMyTurn) match.play({ type: "draft", cards: kept.map(({ id }) => id) });
  };

  return (
    <>
      <div class="table-draft">
        <header>
          {occasion && <p class="table-occasion">{occasion}</p>}
          <h2 ref={heading} tabIndex={-1}>
            {isYou(saved, seat) ? t.keepCards(size) : t.keepCardsAs(nameOf(saved, seat), size)}
          </h2>
          <p>{game.record.setup.first === seat ? t.movesFirst : t.movesSecond}</p>
          <p class="table-key">
            <Heart /> {jungle.life} <Zap /> {jungle.energy} <span>{t.draftAdvice}</span>
          </p>
        </header>
        <ul class="plain-list" data-repeats>
          {animals
            .filter(({ species }) => ofSpecies(dealt, species).length > 0)
            .map((animal) => (
              <SpeciesTile
                key={animal.species}
                animal={animal}
                animals={animals}
                dealt={ofSpecies(dealt, animal.species).length}
                kept={ofSpecies(kept, animal.species).length}
                onAdd={() => add(animal.species)}
                onRemove={() => remove(animal.species)}
              />
            ))}
        </ul>
      </div>
      <div class="table-dock">
        <div class="table-kept">
          {Array.from({ length: size }, (_, place) => kept[place]).map((card, place) => (
            <span key={place}>{card && <Picture species={card.species} />}</span>
          ))}
          {problem && <p>{problem}</p>}
        </div>
        <div class="table-buttons">
          <strong class="table-picked">{t.picked(kept.length, size)}</strong>
          {!match.away && (
            <button type="button" class="button" data-command="suggest" aria-disabled={!isMyTurn} onClick={suggest}>
              <Lightbulb /> {words(coachText).suggest}{" "}
            </button>
          )}
          <button
            type="button"
            class="button primary"
            aria-disabled={kept.length < size || !isMyTurn}
            onClick={confirm}
          >
            <Check /> {t.keep}
          </button>
        </div>
      </div>
    </>
  );
}
