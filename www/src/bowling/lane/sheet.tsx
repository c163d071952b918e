import { CircleHelp, ClipboardPaste } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { digits, formatDate, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { BowlerCard } from "./bowler-card.tsx";
import type { Opened } from "./dialogs/index.tsx";
import { sayRules } from "./speech.ts";
import { TeamScores, Totals } from "./totals.tsx";
import type { OpenNight } from "./use-night.ts";
import { useOutlook } from "./use-outlook.ts";
import { useReveal } from "./use-reveal.ts";
import type { Scoring } from "./use-scoring.ts";
import { laneText } from "./words.ts";

interface Props {
  night: OpenNight;
  scoring: Scoring;
  open(opened: Opened): void;
}

/** Everything above the keys: the series, each bowler's card, and the totals. */
export function Sheet({ night, scoring, open }: Props): VNode {
  const t = words(laneText);
  const { view } = night;
  const { date, label, rules } = view.lineUp;
  const outlook = useOutlook(night);
  const [chosen, choose] = useState<{ view: unknown; bowler: number; frame: number | null } | null>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const up = scoring.coming?.bowler;

  const inFocus = up === undefined ? ".lane-totals" : ".lane-bowler.is-up";
  useReveal(() => sheet.current?.querySelector(inFocus), [view, up, outlook === null]);

  return (
    <div class="lane-sheet" ref={sheet}>
      <div class="lane-about">
        <p class="muted small">
          {label && <bdi>{label}</bdi>}
          {[...(date ? [formatDate(date)] : []), ...sayRules(rules)].map((fact) => (
            <span key={fact}>{fact}</span>
          ))}
          <span class="lane-printed">{t.game(view.game + 1)}</span>
        </p>
        {view.gameCount > 1 && <Games night={night} />}
      </div>
      {view.teams.length > 0 && <TeamScores view={view} chances={outlook?.teams} />}
      {view.bowlers.map((_, bowler) => (
        <BowlerCard
          key={bowler}
          view={view}
          bowler={bowler}
          scoring={scoring}
          outlook={outlook?.bowlers[bowler] ?? null}
          frame={chosen?.view === view && chosen.bowler === bowler ? chosen.frame : null}
          onFrame={(frame) => choose({ view, bowler, frame })}
          onMenu={() => open({ dialog: "card", bowler })}
        />
      ))}
      {view.gameCount > 1 && <Totals view={view} />}
      <div class="lane-help screen-only">
        <p class="muted small">{t.tapAFrame}</p>
        <button type="button" class="button quiet small lane-marks" onClick={() => open({ dialog: "marks" })}>
          <CircleHelp /> {t.marks}
        </button>
        <button
          type="button"
          class="button quiet small lane-paste"
          onClick={() => open({ dialog: "paste", bowler: up ?? 0, text: "" })}
        >
          <ClipboardPaste /> {t.paste}
        </button>
      </div>
    </div>
  );
}

function Games({ night: { id, view } }: { night: OpenNight }): VNode {
  const t = words(laneText);
  return (
    <nav class="lane-games screen-only" aria-label={t.series}>
      {Array.from({ length: view.gameCount }, (_, index) => index + 1).map((game) => (
        <a key={game} href={href("lane", id, game)} aria-label={t.game(game)} aria-current={game === view.game + 1}>
          {digits(game)}
        </a>
      ))}
    </nav>
  );
}
