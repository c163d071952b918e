import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { digits } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { nameOf, nearSeat, otherSeat, type Players } from "../match/players.ts";
import type { AttackKind, Card, Position, Seat } from "../match/rules.ts";
import { showsFigures } from "../match/settings.ts";
import { animateEvent } from "./animate.ts";
import { animalOf } from "./cards/animals.ts";
import { CentreStrip, Nightfall } from "./centre-strip.tsx";
import { type Marks, marksOf, roleOf } from "./marks.ts";
import { PlayerStrip } from "./player-strip.tsx";
import { TableCard } from "./table-card.tsx";
import "./board.css";
import "./hand.css";

/** With no more than this on the table, there is room for every figure, and an ending to count out. */
const FEW_ANIMALS = 7;

interface Props {
  position: Position;
  players: Players;
  /** Null once the match has ended. */
  mover: Seat | null;
  /** Whether every card shows every figure, as counting needs. */
  showsAll?: boolean;
  /** An action to preview. Without one, the cards show the last action. */
  planned: Marks | null;
  /** An action whose cards are pointed at until they are chosen. */
  goal?: Marks | null;
  onPick?(seat: Seat, card: number, attack?: AttackKind): void;
}

/** Two hands facing each other. Moving on by one action animates it. */
export function Board({ position, players, mover, showsAll = false, planned, goal = null, onPick }: Props): VNode {
  const { game, situation, latest, places } = position;
  const board = useRef<HTMLDivElement>(null);
  const played = game.record.actions.length;
  const drawn = useRef({ played, isNew: false });
  if (drawn.current.played !== played) drawn.current = { played, isNew: played === drawn.current.played + 1 };
  const { isNew } = drawn.current;

  useLayoutEffect(() => {
    if (isNew && board.current && latest[0]) animateEvent(board.current, latest[0]);
  }, [played]);

  const marks = planned ?? marksOf(latest[0], "played");
  // The last to be killed keeps its place until the next action, so that nothing moves under a finger.
  const shownOf = (seat: Seat): Card[] =>
    places[seat].flatMap((fresh) => {
      const isLastKilled = roleOf(marksOf(latest[0], "played"), seat, fresh.id)?.is === "target";
      return (
        game.players[seat].cards.find(({ id }) => id === fresh.id) ??
        (isLastKilled ? { ...fresh, life: 0, energy: 0 } : [])
      );
    });
  const chooser = players.computer || players.away ? nearSeat(players) : game.turn;
  const viewOf = (seat: Seat): "own" | "rival" => (seat === chooser ? "own" : "rival");
  // A warning on every card would say no more than one line does.
  const isAllInDanger = (seat: Seat): boolean => {
    const { inReach, animals } = situation.standings[seat];
    return mover !== null && seat === chooser && inReach.length === animals && animals > FEW_ANIMALS / 2;
  };
  const animalsLeft = situation.standings[0].animals + situation.standings[1].animals;
  const showsEverything = useObservable(showsFigures) || showsAll || animalsLeft <= FEW_ANIMALS;
  const side = (seat: Seat, place: string): VNode => (
    <section class={`table-side ${place} ${seat === mover ? "to-move" : ""}`} data-seat={seat}>
      <PlayerStrip
        position={position}
        players={players}
        seat={seat}
        isToMove={seat === mover}
        isAllInDanger={isAllInDanger(seat)}
      />
      <fieldset
        class="table-hand"
        aria-label={nameOf(players, seat)}
        style={{ "--cards": shownOf(seat).length }}
        data-repeats={seat === mover || undefined}
        data-cards={shownOf(seat).length}
      >
        {shownOf(seat).map((card) => (
          <TableCard
            key={card.id}
            animal={animalOf(position.animals, card.species)}
            card={card}
            view={viewOf(seat)}
            isInReach={mover !== null && !isAllInDanger(seat) && situation.standings[seat].inReach.includes(card.id)}
            isSpent={situation.standings[seat].spent.includes(card.id)}
            showsAll={showsEverything}
            isPointedAt={roleOf(goal, seat, card.id) !== null && roleOf(planned, seat, card.id) === null}
            role={roleOf(marks, seat, card.id)}
            isPlanned={marks?.tense === "planned"}
            onPick={onPick && ((attack) => onPick(seat, card.id, attack))}
          />
        ))}
      </fieldset>
    </section>
  );

  return (
    <div ref={board} class={`table-board ${situation.dusk ? "dusk" : ""}`} data-played={played}>
      {side(otherSeat(nearSeat(players)), "far")}
      <CentreStrip position={position} players={players} />
      {side(nearSeat(players), "near")}
      {isNew && latest[0]?.type === "attack" && (
        <span key={`blow ${played}`} class="table-blow" aria-hidden="true">
          {digits(latest[0].damage)}
        </span>
      )}
      {isNew && latest.some((event) => event.type === "nightfall") && <Nightfall key={played} />}
    </div>
  );
}
