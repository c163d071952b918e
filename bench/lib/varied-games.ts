import { addBall, type Scorecard, score } from "../../js/bowling.ts";

/** Whole games, the same on every run, by bowlers from beginners to professionals. */
export function variedGames(count: number): Scorecard[] {
  let seed = 133;
  const random = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  return Array.from({ length: count }, () => {
    const skill = random() * 0.75;
    let card = score([]);
    while (card.next !== null) {
      const { pinsUp } = card.next;
      card = addBall(card.balls, random() < skill ? pinsUp : Math.floor(Math.sqrt(random()) * pinsUp));
    }
    return card;
  });
}
