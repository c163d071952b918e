import { words } from "../../common/language/language.ts";
import { otherSeat, turnLabel } from "../match/players.ts";
import type { Letter } from "../match/rules.ts";
import { tryToOpen } from "../match/saved-match.ts";
import { awayText } from "./words.ts";

/** For a list: what a stored match by link is waiting for, if anything. */
export function whoseTurn(data: unknown): string | null {
  const view = tryToOpen(data);
  if ("error" in view || !view.away) return null;
  if (view.away.letter && view.saved.unsent) return sendLabel(view.away.letter, view.finished);
  if (view.finished) return null;
  return turnLabel(view.saved, view.away.letter ? otherSeat(view.holder) : view.holder);
}

export function sendLabel({ record, draft }: Letter, isLast: boolean): string {
  const t = words(awayText);
  if (record.actions.length > 0) return (isLast ? t.last : t).sendMove;
  return draft ? t.sendAnswer : t.sendInvitation;
}
