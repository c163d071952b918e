import { formatDate, words } from "../../common/language/language.ts";
import { dailyText } from "../daily/words.ts";
import { journeyText } from "../journey/words.ts";
import type { SavedMatch } from "./rules.ts";
import { jungleText } from "./words.ts";

export function titleOf({ daily, computer }: SavedMatch): string {
  if (computer?.rival) return words(journeyText).rivals[computer.rival].habitat;
  return daily ? words(dailyText).deal : words(jungleText).title;
}

/** What a player should know before drafting on a table that is not the usual one. */
export function describeOccasion({ daily, computer }: SavedMatch): string | null {
  if (computer?.rival) return words(journeyText).rivals[computer.rival].tip;
  return daily && words(dailyText).draftHelp(formatDate(daily));
}
