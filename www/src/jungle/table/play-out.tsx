import { FastForward } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { coachText } from "../match/coach-words.ts";
import { engine } from "../match/engine.ts";
import type { Action, Position } from "../match/rules.ts";
import type { LiveMatch } from "../match/use-match.ts";

/** An offer to skip the turns in which the rival can only pass, when there are such turns. */
export function usePlayOut(match: LiveMatch): VNode | null {
  const { position, saved, mayPlayOut } = match;
  const [found, setFound] = useState<{ at: Position; actions: Action[] | null } | null>(null);

  useEffect(() => {
    if (!mayPlayOut) return;
    const asking = new AbortController();
    // Without the offer, the match is simply played on.
    engine.call("playOut", [saved], asking.signal).then(
      (actions) => setFound({ at: position, actions }),
      () => {},
    );
    return () => asking.abort();
  }, [position, mayPlayOut]);

  const actions = mayPlayOut && found?.at === position ? found.actions : null;
  const t = words(coachText);
  return (
    actions && (
      <>
        <span>{t.onlyPasses}</span>
        <button type="button" class="button" data-command="playOut" onClick={() => match.playOut(actions)}>
          <FastForward class="mirrors" /> {t.playOut}
        </button>
      </>
    )
  );
}
