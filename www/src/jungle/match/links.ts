import { words } from "../../common/language/language.ts";
import { withName } from "./players.ts";
import type { MatchRecord, SavedMatch } from "./rules.ts";
import { jungleText } from "./words.ts";

/** A link says nothing of who the computer was, so it goes by name. */
export function matchLink({ record, names, computer }: SavedMatch): {
  match: { record: MatchRecord; names: [string, string] };
} {
  return { match: { record, names: computer ? withName(names, computer.seat, words(jungleText).computer) : names } };
}
