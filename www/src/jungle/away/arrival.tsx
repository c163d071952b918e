import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { Message } from "../board/message.tsx";
import { pauseFor } from "../match/pace.ts";
import { nameOf, otherSeat } from "../match/players.ts";
import { type Position, positionAfter } from "../match/rules.ts";
import { makesNoise } from "../match/settings.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { awayText } from "./words.ts";

/** The ids of the matches to which a link has just brought something. */
export const arrivals = new Set<string>();

/**
 * A friend's move was made out of sight, so the table opens on the position before it, once. A browser
 * makes no sound before the first tap, so on a page that has had none the move waits for one.
 */
export function useArrival({ id, saved, position, holder }: LiveMatch): { before: Position; prompt: VNode } | null {
  const [waiting, setWaiting] = useState(() => {
    const [event] = position.latest;
    const isNews = arrivals.delete(id) && event && "seat" in event && event.seat !== holder && saved.resigned === null;
    const needsTap = makesNoise.get() && navigator.userActivation?.hasBeenActive === false;
    return isNews ? { before: positionAfter(saved.record, event.index), needsTap } : null;
  });
  const show = (): void => setWaiting(null);
  useEffect(() => {
    const timer = waiting && !waiting.needsTap ? setTimeout(show, pauseFor("arrival")) : undefined;
    return () => clearTimeout(timer);
  }, []);

  const t = words(awayText);
  const prompt = (
    <>
      <Message>
        <b>{t.hasMoved(nameOf(saved, otherSeat(holder)))}</b>
      </Message>
      <div class="table-buttons">
        <button type="button" class="button primary" data-command="watch" onClick={show}>
          <Play class="mirrors" /> {t.watch}
        </button>
      </div>
    </>
  );
  return waiting && { before: waiting.before, prompt };
}
