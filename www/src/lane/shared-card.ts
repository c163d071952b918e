import type { Ball, Rules } from "../../../js/bowling.ts";
import { href } from "../app/route.ts";
import { newEntry } from "../storage/entry.ts";
import { keepEntry } from "../storage/store.ts";
import { today } from "../text/language.ts";
import { nightContent } from "./content.ts";
import { NEWCOMER } from "./remembered.ts";
import { newNight, setBalls } from "./rules.ts";

interface SharedCard {
  bowler: string | null;
  handicap: number | null;
  rules: Rules;
  balls: readonly Ball[];
}

/** Stores a card that came in a link as a night of its own, and returns its address. */
export async function keepSharedCard({ bowler, handicap, rules, balls }: SharedCard): Promise<string> {
  const bowlers = [{ ...NEWCOMER, name: bowler ?? "", handicap: handicap ?? 0 }];
  const night = newNight({ date: today(), label: "", rules, teams: [], bowlers });
  const entry = newEntry("night", nightContent(setBalls(night, { bowler: 0, game: 0 }, balls)));
  await keepEntry(entry);
  return href("lane", entry.id);
}
