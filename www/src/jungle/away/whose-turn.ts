import { words } from "../../common/language/language.ts";
import { otherSeat, turnLabel } from "../match/players.ts";
import { tryToOpen } from "../match/saved-match.ts";
import { awayText } from "./words.ts";

/** For a list: what a stored match by link is waiting for, if anything. */
export function whoseTurn(data: unknown): string | null {
  const view = tryToOpen(data);
  if ("error" in view || !view.away) return null;
  if (view.finished) return view.saved.unsent ? words(awayText).last.sendMove : null;
  return turnLabel(view.saved, view.away.letter ? otherSeat(view.holder) : view.holder);
}
