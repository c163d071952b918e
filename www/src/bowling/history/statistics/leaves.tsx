import { Target } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LeaveRate, Practice } from "../../../common/app-rules/rules.ts";
import { digits, words } from "../../../common/language/language.ts";
import { Leave } from "../../card/leave.tsx";
import { percent } from "../wording.ts";
import { statisticsText } from "./words.ts";

const MOST_SHOWN = 12;

export function SpareToPractise({ practice }: { practice: Practice }): VNode {
  const t = words(statisticsText);
  const [picture, name, { made, tries }] =
    "leave" in practice
      ? [<Leave standing={practice.leave.standing} />, t.leave(practice.leave.standing), practice.leave]
      : [<Target />, t.kind(practice.kind.pins, practice.kind.orMore), practice.kind.rate];
  return (
    <section class="panel history-practice">
      {picture}
      <div>
        <h2>
          <span class="small">{t.practise}</span> {name}
        </h2>
        <p>{t.missedMost(tries - made, tries)}</p>
      </div>
    </section>
  );
}

export function Leaves({ leaves }: { leaves: readonly LeaveRate[] }): VNode {
  const t = words(statisticsText);
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section class="panel stack history-leaves">
      <h2>{t.commonLeaves}</h2>
      {leaves.length === 0 ? (
        <p class="muted">{t.noLeaves}</p>
      ) : (
        <ul class="plain-list">
          {leaves.slice(0, showsAll ? undefined : MOST_SHOWN).map((leave) => (
            <li key={leave.standing.join()}>
              <Leave standing={leave.standing} />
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
      {leaves.length > MOST_SHOWN && (
        <button type="button" class="button history-more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t.fewerLeaves : t.allLeaves(leaves.length)}
        </button>
      )}
    </section>
  );
}
