import { appRules } from "../../common/app-rules/load.ts";
import type { SharedCard } from "../../common/app-rules/rules.ts";
import { today } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { keepFromLink } from "../../common/storage/store.ts";

/** Stores a card that came in a link as a night of its own, and returns its address. */
export async function keepSharedCard(card: SharedCard): Promise<string> {
  const { nightOfCard } = await appRules();
  const { record } = nightOfCard(card.bowler, today(), card.rules, card.balls, card.handicap);
  return href("lane", await keepFromLink({ keepUnnamed: { kind: "night", data: record, link: JSON.stringify(card) } }));
}
