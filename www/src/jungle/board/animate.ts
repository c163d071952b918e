import { prefersStillness } from "../match/pace.ts";
import { otherSeat } from "../match/players.ts";
import type { MatchEvent, Seat } from "../match/rules.ts";

const STRIKE_MS = 750;
/** How far an attacker goes toward its target. */
const REACH = 0.8;

export function animateEvent(board: HTMLElement, event: MatchEvent): void {
  if (prefersStillness()) return;
  const cardOf = (seat: Seat, card: number): Element | null =>
    board.querySelector(`[data-seat="${seat}"] [data-card="${card}"]`);

  if (event.type === "restore") {
    const glow = { scale: 1.18, boxShadow: "0 0 24px 8px #8fc0ff", zIndex: 3, offset: 0.4 };
    cardOf(event.seat, event.card)?.animate([glow], STRIKE_MS);
  } else if (event.type === "pass") {
    board.querySelector(`[data-seat="${event.seat}"] .table-hand`)?.animate([{ opacity: 0.4, offset: 0.5 }], STRIKE_MS);
  } else if (event.type === "attack") {
    const target = cardOf(otherSeat(event.seat), event.target.card);
    if (target === null) return;
    for (const { card } of event.attackers) lunge(cardOf(event.seat, card), target);
    target.animate({ rotate: ["0deg", "-9deg", "8deg", "-5deg", "0deg"] }, { duration: 400, delay: STRIKE_MS * 0.45 });
  }
}

function lunge(attacker: Element | null, target: Element): void {
  if (attacker === null) return;
  const [from, to] = [attacker.getBoundingClientRect(), target.getBoundingClientRect()];
  const translate = `${(to.x - from.x) * REACH}px ${(to.y - from.y) * REACH}px`;
  attacker.animate(
    [
      { translate: "0 0", zIndex: 3, easing: "ease-in" },
      { translate, zIndex: 3, offset: 0.45, easing: "ease-out" },
      { translate: "0 0", zIndex: 3 },
    ],
    STRIKE_MS,
  );
}
