import { Ellipsis, Pencil, Play, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { digits, words } from "../../common/language/language.ts";
import { Card } from "../card/card.tsx";
import type { NightView } from "../card/rules.ts";
import type { BowlerOutlook } from "../history/rules.ts";
import { Chance } from "./chance.tsx";
import { bowlerName, hasHandicaps, teamName } from "./speech.ts";
import { useReveal } from "./use-reveal.ts";
import type { Scoring } from "./use-scoring.ts";
import { laneText } from "./words.ts";

interface Props {
  view: NightView;
  bowler: number;
  scoring: Scoring;
  outlook: BowlerOutlook | null;
  /** The frame that is being explained. */
  frame: number | null;
  onFrame(frame: number | null): void;
  onMenu(): void;
}

export function BowlerCard({ view, bowler, scoring, outlook, frame, onFrame, onMenu }: Props): VNode | null {
  const t = words(laneText);
  const [scores, listed] = [view.bowlers[bowler], view.lineUp.bowlers[bowler]];
  if (!scores || !listed) return null;
  const [name, { card }, totals] = [bowlerName(view, bowler), scores, scores.games[view.game]];
  const isUp = scoring.coming?.bowler === bowler;
  const hasWon = view.turn === null && view.bowlers.length > 1 && view.leaders.includes(bowler);
  const part = { bowling: card ? null : t.totalOnly, absent: t.absent, out: card ? t.left : t.sitsOut }[listed.part];
  const title = (
    <>
      {isUp && <Play class="mirrors lane-up-mark screen-only" />}
      {hasWon && <Trophy class="lane-trophy" role="img" aria-label={t.bestScore} />}
      <bdi>{name}</bdi>
    </>
  );

  return (
    <div class={`lane-bowler ${isUp ? "is-up" : ""}`}>
      <div class="lane-bowler-head">
        <h2>
          {card?.inPlay && view.bowlers.length > 1 ? (
            <button type="button" aria-pressed={isUp} title={t.bowlNext} onClick={() => scoring.call(bowler)}>
              {title}
            </button>
          ) : (
            <span>{title}</span>
          )}
        </h2>
        <p class="lane-tags muted small">
          {listed.team !== null && <bdi>{teamName(view, listed.team)}</bdi>}
          {part && <span>{part}</span>}
        </p>
        {totals && (
          <p class="lane-score">
            {hasHandicaps(view) && (
              <span class="muted" title={t.scratchPlusHandicap}>
                <span class="lane-scratch">{digits(totals.scratch)}</span> + {digits(listed.handicap)} ={" "}
              </span>
            )}
            <strong>{digits(totals.total)}</strong>
          </p>
        )}
        <button type="button" class="icon-button screen-only" aria-label={t.cardOf(isolate(name))} onClick={onMenu}>
          <Ellipsis />
        </button>
      </div>
      {card && (
        <Card
          balls={card.balls}
          rules={view.lineUp.rules}
          bowler={name}
          isUp={isUp && !scoring.coming?.corrects}
          frame={frame}
          onFrame={onFrame}
        />
      )}
      {frame !== null && <CorrectButton frame={frame} onClick={() => scoring.correct(bowler, frame)} />}
      {(card?.inPlay || outlook) && (
        <p class="lane-outlook small screen-only">
          {card?.inPlay && <span class="muted">{t.best(card.max)}</span>}
          {outlook && <span class={outlook.toPass === 0 ? "lane-leads" : "muted"}>{sayStanding(outlook)}</span>}
          {outlook && <Chance chance={outlook.chance} />}
        </p>
      )}
    </div>
  );
}

function CorrectButton({ frame, onClick }: { frame: number; onClick(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useReveal(() => button.current, [frame]);
  return (
    <button type="button" class="button small lane-correct screen-only" ref={button} onClick={onClick}>
      <Pencil /> {words(laneText).correctFrame(frame)}
    </button>
  );
}

function sayStanding({ toPass, canPass }: BowlerOutlook): string {
  const t = words(laneText);
  return toPass === 0 ? t.leads : canPass ? t.needs(toPass) : t.cannotPass;
}
