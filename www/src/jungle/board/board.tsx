import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOf, nearSeat, otherSeat, type Players } from "../match/players.ts";
import type { AttackKind, Position, Seat } from "../match/rules.ts";
import { animateEvent } from "./animate.ts";
import { Clearing, Nightfall } from "./clearing.tsx";
import { type Marks, marksOf, roleOf } from "./marks.ts";
import { PlayerStrip } from "./player-strip.tsx";
import { TableCard } from "./table-card.tsx";
import "./board.css";

interface Props {
  position: Position;
  players: Players;
  /** Null once the match has ended. */
  mover: Seat | null;
  /** An action to preview. Without one, the cards show the last action. */
  planned: Marks | null;
  onPick?(seat: Seat, card: number, attack?: AttackKind): void;
}

/** Two hands facing each other. Moving on by one action animates it. */
export function Board({ position, players, mover, planned, onPick }: Props): VNode {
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
  const side = (seat: Seat, place: string): VNode => (
    <section class={`table-side ${place} ${seat === mover ? "to-move" : ""}`} data-seat={seat}>
      <PlayerStrip position={position} players={players} seat={seat} isToMove={seat === mover} />
      <fieldset class="table-hand" aria-label={nameOf(players, seat)}>
        {places[seat].map((fresh) => (
          <TableCard
            key={fresh.id}
            card={game.players[seat].cards.find(({ id }) => id === fresh.id) ?? { ...fresh, life: 0, energy: 0 }}
            role={roleOf(marks, seat, fresh.id)}
            isPlanned={marks?.tense === "planned"}
            onPick={onPick && ((attack) => onPick(seat, fresh.id, attack))}
          />
        ))}
      </fieldset>
    </section>
  );

  return (
    <div ref={board} class={`table-board ${situation.dusk ? "dusk" : ""}`} data-played={played}>
      {side(otherSeat(nearSeat(players)), "far")}
      <Clearing position={position} players={players} />
      {side(nearSeat(players), "near")}
      {isNew && latest.some((event) => event.type === "nightfall") && <Nightfall key={played} />}
    </div>
  );
}
