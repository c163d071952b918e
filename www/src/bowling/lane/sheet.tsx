import { CircleHelp } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { withAppRules } from "../../common/app-rules/load.ts";
import type { Outlook } from "../../common/app-rules/rules.ts";
import { digits, formatDate, today, words } from "../../common/language/language.ts";
import { href, waysBack } from "../../common/route.ts";
import { useLazy } from "../../common/ui/use-lazy.ts";
import { gameName, nightText, sayRules } from "../card/night-words.ts";
import { LineCard } from "./line-card.tsx";
import { isAlone, lastNight, otherNight } from "./remembered.ts";
import { sayWaiting } from "./speech.ts";
import type { Controls } from "./use-controls.tsx";
import type { OpenNight } from "./use-night.ts";
import { useReveal } from "./use-reveal.ts";
import { laneText } from "./words.ts";

/** Everything above the keys. What one bowler's first ball does not need loads later. */
export function Sheet(controls: Controls): VNode {
  const t = words(laneText);
  const { night, scoring, open } = controls;
  const { view } = night;
  const date = view.date ?? (view.hasBegun ? null : today());
  const lineList = useLazy(() => import("./line-list/line-list.tsx"), view.lines.length > 1 && view);
  const extras = useLazy(
    () => withAppRules(import("./outlook/index.tsx")),
    (view.hasBegun || view.lines.length > 1) && view,
  );
  // A night that has a way back before its first ball is a league's match, whose line-up is given.
  const hasOther =
    !view.hasBegun &&
    !waysBack.has(night.id) &&
    [night.record, lastNight.get().record, otherNight.get().record].some((record) => record && !isAlone(record));
  const other = useLazy(() => import("./other-line-up.tsx"), hasOther);
  const [outlook, setOutlook] = useState<Outlook | null>(null);
  const [chosen, choose] = useState<{ view: unknown; line: number; frame: number | null } | null>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const up = scoring.coming?.line;

  const inFocus = up === undefined ? ".lane-series" : ".lane-bowler.is-up";
  useReveal(() => sheet.current?.querySelector(inFocus), [view, up, lineList, outlook === null]);

  const card = (line: number): VNode => (
    <LineCard
      {...controls}
      line={line}
      frame={chosen?.view === view && chosen.line === line ? chosen.frame : null}
      onFrame={(frame) => choose({ view, line, frame })}
    >
      {extras && outlook && view.hasBegun && <extras.Standing outlook={outlook} line={line} />}
    </LineCard>
  );

  return (
    <div class="lane-sheet" ref={sheet}>
      <div class="lane-about">
        <p class="muted small">
          {view.label && <bdi>{view.label}</bdi>}
          {[...(date ? [formatDate(date)] : []), ...sayRules(view.rules)].map((fact) => (
            <span key={fact}>{fact}</span>
          ))}
          <span class="lane-printed">{gameName(view.game)}</span>
        </p>
        {other && hasOther && <other.OtherLineUp night={night} />}
        {view.games.length > 1 && <Games night={night} />}
      </div>
      {view.waiting && (
        <p class="offer small screen-only">
          <a href={href("lane", night.id, view.waiting.game + 1)}>{sayWaiting(view, view.waiting)}</a>
        </p>
      )}
      {view.isExtra && <p class="muted small">{t.extraGame}</p>}
      {view.lacksAverage && <p class="muted small">{t.lacksAverage}</p>}
      {lineList && view.lines.length > 1 ? <lineList.LineList {...controls} card={card} /> : card(up ?? 0)}
      {extras && view.hasBegun && <extras.Extras night={night} onOutlook={setOutlook} />}
      <div class="lane-help screen-only">
        <p class="muted small">{t.tapAFrame}</p>
        <button type="button" class="button quiet small lane-marks" onClick={() => open({ dialog: "marks" })}>
          <CircleHelp /> {t.marks}
        </button>
      </div>
    </div>
  );
}

function Games({ night: { id, view } }: { night: OpenNight }): VNode {
  return (
    <nav class="lane-games screen-only" aria-label={words(nightText).series}>
      {view.games.map((game) => (
        <a key={game} href={href("lane", id, game + 1)} aria-label={gameName(game)} aria-current={game === view.game}>
          {digits(game + 1)}
        </a>
      ))}
    </nav>
  );
}
