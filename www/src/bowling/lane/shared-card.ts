import type { Ball, Rules } from "../../../../js/bowling.ts";
import { today } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { keepFromLink } from "../../common/storage/keep-link.ts";
import { newNight, setBalls, viewNight } from "../card/rules.ts";
import { NEWCOMER } from "./remembered.ts";

interface SharedCard {
  bowler: string | null;
  handicap: number | null;
  rules: Rules;
  balls: readonly Ball[];
}

/** Stores a card that came in a link as a night of its own, and returns its address. */
export async function keepSharedCard(card: SharedCard): Promise<string> {
  const { bowler, handicap, rules, balls } = card;
  const bowlers = [{ ...NEWCOMER, name: bowler ?? "", handicap: handicap ?? 0 }];
  const night = newNight({ date: today(), label: "", rules, teams: [], bowlers });
  const data = setBalls(night, { bowler: 0, game: 0 }, balls);
  return href("lane", await keepFromLink("night", { data, resume: viewNight(data, null).resume }, card));
}
