import { words } from "../../common/language/language.ts";
import type { Link } from "../../common/share/share-dialog.tsx";
import { nearSeat, withName } from "./players.ts";
import type { SavedMatch } from "./rules.ts";
import { jungleText } from "./words.ts";

/** A link says nothing of who the computer was, so it goes by name. The table shows none for its rival. */
export function matchLink(saved: SavedMatch): Link {
  const { record, names, computer, resigned } = saved;
  const named = computer ? withName(["", ""], computer.seat, words(jungleText).computer) : names;
  return { match: { record, names: named, resigned: resigned ?? undefined, seat: nearSeat(saved) } };
}

/** Whoever opens it gets the cards that the sender had. */
export function dealLink(saved: SavedMatch): Link {
  return { deal: { setup: saved.record.setup, seat: nearSeat(saved) } };
}
