import { prefersReducedMotion } from "../match/pace.ts";
import { otherSeat } from "../match/players.ts";
import type { MatchEvent, Seat } from "../match/rules.ts";

const STRIKE_MS = 750;
/** How far a lone attacker goes toward its target. A team shares the distance, so that it does not pile up. */
const REACH = 0.6;

/** When an attack lands. */
export const IMPACT_MS = STRIKE_MS * 0.45;
const HEAVIEST_BLOW = 800;

/** How heavy an attack feels, from 0 to 1. */
export function weightOf({ damage }: { damage: number }): number {
  return Math.min(damage / HEAVIEST_BLOW, 1);
}

export function animateEvent(board: HTMLElement, event: MatchEvent): void {
  if (prefersReducedMotion()) return;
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
    for (const { card } of event.attackers) lunge(cardOf(event.seat, card), target, REACH / event.attackers.length);
    const jolt = `0 ${2 + 6 * weightOf(event)}px`;
    board.animate({ translate: ["0 0", jolt, "0 0"] }, { duration: 160, delay: IMPACT_MS });
    target.animate({ rotate: ["0deg", "-9deg", "8deg", "-5deg", "0deg"] }, { duration: 400, delay: IMPACT_MS });
  }
}

function lunge(attacker: Element | null, target: Element, reach: number): void {
  if (attacker === null) return;
  const [from, to] = [attacker.getBoundingClientRect(), target.getBoundingClientRect()];
  const translate = `${(to.x - from.x) * reach}px ${(to.y - from.y) * reach}px`;
  attacker.animate(
    [
      { translate: "0 0", zIndex: 3, easing: "ease-in" },
      { translate, zIndex: 3, offset: 0.45, easing: "ease-out" },
      { translate: "0 0", zIndex: 3 },
    ],
    STRIKE_MS,
  );
}
