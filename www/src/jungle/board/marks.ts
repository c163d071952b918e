import type { AttackerPreview, AttackPreview, MatchEvent, Seat } from "../match/rules.ts";

/** An action that is being considered, or one just played, as the cards show it. */
export interface Marks extends Pick<AttackPreview, "attackers" | "target" | "damage" | "share"> {
  seat: Seat;
  tense: "planned" | "played";
  restore?: { card: number; gained: number };
}

/** One card's part in it. */
export type Role =
  | { is: "attacker"; attacker: AttackerPreview; share: number }
  | { is: "target"; damage: number; lifeLeft: number; kills: boolean }
  | { is: "restored"; gained: number };

export function marksOf(event: MatchEvent | null | undefined, tense: Marks["tense"]): Marks | null {
  if (event?.type === "attack") return { ...event, tense };
  if (event?.type !== "restore") return null;
  return { seat: event.seat, tense, attackers: [], target: null, damage: 0, share: 0, restore: event };
}

export function roleOf(marks: Marks | null, seat: Seat, card: number): Role | null {
  if (marks === null) return null;
  const { attackers, target, damage, share, restore } = marks;
  if (seat !== marks.seat) return target?.card === card ? { is: "target", damage, ...target } : null;
  if (restore?.card === card) return { is: "restored", gained: restore.gained };
  const attacker = attackers.find((attacker) => attacker.card === card);
  return attacker ? { is: "attacker", attacker, share } : null;
}
