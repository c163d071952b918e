import { Ellipsis, Pencil, Play, Trophy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { added, isolate } from "../../../../js/catalogue.ts";
import { digits, words } from "../../common/language/language.ts";
import { useLazy } from "../../common/ui/use-lazy.ts";
import { Card } from "../card/card.tsx";
import { matchText } from "../card/match-words.ts";
import { bowlerName, sayState, teamName } from "../card/night-words.ts";
import type { Frame, Scorecard } from "../card/rules.ts";
import { lineName } from "./speech.ts";
import type { Controls } from "./use-controls.tsx";
import { useReveal } from "./use-reveal.ts";
import type { ComingBall } from "./use-scoring.ts";
import { laneText } from "./words.ts";

interface Props extends Controls {
  line: number;
  /** The frame that is being explained. */
  frame: number | null;
  onFrame(frame: number | null): void;
  /** How the game may end. */
  children: ComponentChildren;
}

const MENU_ICON = <Ellipsis />;

/** One bowler's game, or a team's own, in full. */
export function LineCard({ night: { view }, scoring, open, line, frame, onFrame, children }: Props): VNode | null {
  const t = words(laneText);
  const strip = useLazy(() => import("../card/strip.tsx"), (view.hasBegun || view.lines.length > 1) && view);
  const shown = view.lines[line];
  if (!shown) return null;
  const [name, { state, totals, credits }, card] = [lineName(view, line), shown, shown.card?.scorecard];
  const coming = scoring.coming?.line === line ? scoring.coming : null;
  const team =
    shown.bowler === null || view.sideBySide ? undefined : view.teams.find((side) => side.team === shown.team);
  const title = (
    <>
      {coming && <Play class="mirrors lane-up-mark screen-only" />}
      {shown.hasWon && <Trophy class="lane-trophy" role="img" aria-label={t.bestScore} />}
      <bdi>{name}</bdi>
    </>
  );

  return (
    <div class={`lane-bowler ${coming ? "is-up" : ""}`}>
      <div class="lane-bowler-head">
        <h2>
          {state === "bowling" && view.lines.length > 1 ? (
            <button type="button" aria-pressed={coming !== null} title={t.bowlNext} onClick={() => scoring.call(line)}>
              {title}
            </button>
          ) : (
            <span>{title}</span>
          )}
        </h2>
        <p class="lane-tags muted small">
          {team && <bdi>{teamName(team)}</bdi>}
          {sayState(shown) && <span>{sayState(shown)}</span>}
          {shown.isSurplus && <span>{t.surplus}</span>}
          {shown.points > 0 && <span>{words(matchText).points(shown.points)}</span>}
        </p>
        {state !== "out" && state !== "awaited" && (
          <p class="lane-score">
            {totals.handicap !== 0 && (
              <span class="muted" title={t.scratchPlusHandicap}>
                <span class="lane-scratch">{digits(totals.scratch)}</span> {added(totals.handicap, digits)} ={" "}
              </span>
            )}
            <strong>{digits(totals.total)}</strong>
          </p>
        )}
        <button
          type="button"
          class="icon-button screen-only"
          aria-label={t.cardOf(isolate(name))}
          onClick={() => open({ dialog: "card", line })}
        >
          {MENU_ICON}
        </button>
      </div>
      {card && strip && coming?.corrects && (
        <strip.Strip frames={corrected(card, coming)} length={view.frames} current={coming.frame} />
      )}
      {card && !(strip && coming?.corrects) && (
        <Card
          balls={card.balls}
          rules={view.rules}
          bowler={name}
          isUp={coming !== null}
          frame={frame}
          onFrame={onFrame}
        />
      )}
      {strip && credits.length > 0 && (
        <strip.Credits length={view.frames} names={credits.map((bowler) => bowlerName(view.names, bowler))} />
      )}
      {(state === "total" || state === "awaited") && (
        <button
          type="button"
          class="button lane-total screen-only"
          onClick={() => open({ dialog: "totals", lines: [line] })}
        >
          {state === "total" && <strong>{digits(totals.scratch)}</strong>}
          <Pencil /> {state === "total" ? t.correctTotal : t.enterTotal}
        </button>
      )}
      {frame !== null && !coming?.corrects && (
        <CorrectButton frame={frame} onClick={() => scoring.correct(line, frame)} />
      )}
      <p class="lane-outlook small screen-only">
        {state === "bowling" && card && <span class="muted">{t.best(card.max)}</span>}
        {children}
      </p>
    </div>
  );
}

/** The new balls in their frame. Later frames keep theirs, and their totals wait. */
function corrected(card: Scorecard, { before, frame }: ComingBall): (Frame | undefined)[] {
  return card.frames.map((old, index) => (index < frame ? before.frames[index] : { ...old, running: null }));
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
