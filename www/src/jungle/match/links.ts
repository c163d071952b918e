import { words } from "../../common/language/language.ts";
import type { Link } from "../../common/share/share-dialog.tsx";
import { nearSeat, withName } from "./players.ts";
import type { SavedMatch } from "./rules.ts";
import { jungleText } from "./words.ts";

/** A link says nothing of who the computer was, so it goes by name. */
export function matchLink({ record, names, computer, resigned }: SavedMatch): Link {
  const named = computer ? withName(names, computer.seat, words(jungleText).computer) : names;
  return { match: { record, names: named, resigned: resigned ?? undefined } };
}

/** Whoever opens it gets the cards that the sender had. */
export function dealLink(saved: SavedMatch): Link {
  return { deal: { setup: saved.record.setup, seat: nearSeat(saved) } };
}
