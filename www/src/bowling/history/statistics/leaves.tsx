import { Target } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { digits, words } from "../../../common/language/language.ts";
import type { Figures, LeaveRate } from "../rules.ts";
import { percent } from "../wording.ts";
import { PinDeck } from "./pin-deck.tsx";
import { statisticsText } from "./words.ts";

const COMMONEST = 12;

/** The spare that has been missed most often: a leave if any are recorded, or else a number of pins. */
export function Practice({
  figures: { practiseLeave: leave, practiseKind: kind },
}: {
  figures: Figures;
}): VNode | null {
  const t = words(statisticsText);
  const rate = leave ?? kind?.rate;
  if (rate === undefined) return null;
  return (
    <section class="panel history-practice">
      {leave ? <PinDeck standing={leave.standing} /> : <Target />}
      <div>
        <h2>
          <span class="small">{t.practise}</span>{" "}
          {leave ? t.leave(leave.standing) : t.kind(kind?.pins ?? 1, kind?.orMore ?? false)}
        </h2>
        <p>{t.missedMost(rate.tries - rate.made, rate.tries)}</p>
      </div>
    </section>
  );
}

export function Leaves({ leaves }: { leaves: readonly LeaveRate[] }): VNode {
  const t = words(statisticsText);
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section class="panel stack history-leaves">
      <h2>{t.commonestLeaves}</h2>
      {leaves.length === 0 ? (
        <p class="muted">{t.noLeaves}</p>
      ) : (
        <ul class="plain-list">
          {leaves.slice(0, showsAll ? undefined : COMMONEST).map((leave) => (
            <li key={leave.standing.join()}>
              <PinDeck standing={leave.standing} />
              <span class="small">
                <bdi dir="ltr">{digits(leave.standing.join("-"))}</bdi>
                {leave.split && <span class="history-tag rules">{t.split}</span>}
              </span>
              <strong>{percent(leave)}</strong>
              <span class="muted small">{t.outOf(leave.made, leave.tries)}</span>
            </li>
          ))}
        </ul>
      )}
      {leaves.length > COMMONEST && (
        <button type="button" class="button history-more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t.fewerLeaves : t.allLeaves(leaves.length)}
        </button>
      )}
    </section>
  );
}
