import {
  type Card,
  events,
  lastEvents,
  type Match,
  type MatchEvent,
  type MatchRecord,
  type MatchRules,
  replay,
  type Situation,
  situation,
} from "./rules.ts";

/** All that the table draws of one moment in a match, asked of the rules once. */
export interface Position {
  game: Match;
  situation: Situation;
  rules: Required<MatchRules>;
  /** What the last action of the battle did; empty before the first. */
  latest: MatchEvent[];
  /** By seat, the cards that began the battle, with each species together. The dead keep their places. */
  places: [Card[], Card[]];
}

export function draftCount({ actions }: MatchRecord): number {
  return actions.filter((action) => action.type === "draft").length;
}

export function matchAfter(record: MatchRecord, actions: number): Match {
  return replay({ ...record, actions: record.actions.slice(0, actions) });
}

export function battleLog(game: Match): MatchEvent[] {
  return events(game).filter((event) => event.type !== "draft");
}

export function positionOf(game: Match): Position {
  const { teams = "any", exhaustion = "nightfall" } = game.record.setup.rules ?? {};
  const [zero, one] = matchAfter(game.record, draftCount(game.record)).players;
  const inOrder = (cards: Card[]): Card[] => cards.toSorted((a, b) => b.energy - a.energy || b.life - a.life);
  return {
    game,
    situation: situation(game),
    rules: { teams, exhaustion },
    latest: lastEvents(game).filter((event) => event.type !== "draft"),
    places: [inOrder(zero.cards), inOrder(one.cards)],
  };
}
