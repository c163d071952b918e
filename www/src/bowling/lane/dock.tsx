import "./dock.css";
import { ArrowLeftRight, Calculator, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { appText } from "../../common/ui/words.ts";
import { gameName } from "../card/night-words.ts";
import { Rack } from "../card/rack.tsx";
import { Keypad } from "./keypad.tsx";
import { PinDeck } from "./pin-deck.tsx";
import { usesPinDeck } from "./remembered.ts";
import { finishNight, nextGame } from "./series.ts";
import { sayResult } from "./speech.ts";
import type { Controls } from "./use-controls.tsx";
import { otherLane } from "./use-scoring.ts";
import { laneText } from "./words.ts";

/** Made once, so that a ball does not draw them again. */
const ICONS = {
  undo: <Undo2 class="mirrors" />,
  redo: <Redo2 class="mirrors" />,
  otherLane: <ArrowLeftRight />,
  keys: <Calculator />,
  deck: <Rack class="lucide">{() => <circle r="7.3" fill="currentColor" />}</Rack>,
};

/** What lies under the thumb: whose ball it is, undo, and the keys, the pin deck or the result. */
export function Dock(controls: Controls): VNode {
  const { night, scoring } = controls;
  const [t, app] = [words(laneText), words(appText)];
  const { view } = night;
  const { coming } = scoring;
  const showsDeck = useObservable(usesPinDeck);
  const other = otherLane(night, scoring);
  const heading = useRef<HTMLHeadingElement>(null);
  const drawn = useRef(false);

  // The control that had the focus may have gone with the change.
  useLayoutEffect(() => {
    if (coming?.corrects || (drawn.current && document.activeElement === document.body)) heading.current?.focus();
    drawn.current = true;
  }, [view, coming?.corrects, other]);

  return (
    <div class={`dock screen-only ${coming?.corrects ? "is-correcting" : ""}`}>
      <div class="dock-head">
        <h2 ref={heading} tabIndex={-1}>
          {coming ? <bdi>{coming.bowler}</bdi> : view.isOver ? t.gameOver : gameName(view.game)}{" "}
          {coming && <span>{(coming.corrects ? t.correctingBall : t.frameAndBall)(coming.frame, coming.ball)}</span>}
        </h2>
        {coming?.corrects ? (
          <button type="button" class="button small" onClick={scoring.cancel}>
            {app.cancel}
          </button>
        ) : (
          <>
            {other !== undefined && (
              <button
                // A new button for each lane, so that a double tap does not lead back.
                key={view.lines[other]?.team}
                type="button"
                class="icon-button dock-switch dock-lanes"
                aria-label={t.otherLane}
                onClick={() => scoring.call(other)}
              >
                {ICONS.otherLane}
                <span>{t.otherLane}</span>
              </button>
            )}
            <StepButton label={app.undo} step={night.undo} icon={ICONS.undo} />
            <StepButton label={t.redo} step={night.redo} icon={ICONS.redo} />
          </>
        )}
        <button
          type="button"
          class="icon-button dock-switch"
          aria-label={showsDeck ? t.useKeys : t.useDeck}
          disabled={!coming}
          onClick={() => usesPinDeck.set(!showsDeck)}
        >
          {showsDeck ? ICONS.keys : ICONS.deck}
          <span>{showsDeck ? t.keys : t.deck}</span>
        </button>
      </div>
      {coming === null ? (
        <Result {...controls} />
      ) : showsDeck ? (
        <PinDeck coming={coming} rules={view.rules} enter={scoring.enter} />
      ) : (
        <Keypad coming={coming} scoring={scoring} />
      )}
      {coming && <p class="dock-typing muted small">{t.orType}</p>}
    </div>
  );
}

function StepButton({ label, step, icon }: { label: string; step: (() => void) | null; icon: VNode }): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={!step}
      onClick={() => step?.()}
    >
      {icon}
    </button>
  );
}

function Result({ night, open }: Controls): VNode {
  const t = words(laneText);
  const { lines, isDecided } = night.view;
  const awaited = [...lines.keys()].filter((line) => lines[line]?.state === "awaited");
  const finish = [t.finish, () => void finishNight(night)] as const;
  const next = [t.nextGame, () => nextGame(night)] as const;
  const type = [t.enterTotals, () => open({ dialog: "totals", lines: awaited })] as const;
  const isLast = night.view.games.at(-1) === night.view.game;
  const buttons =
    awaited.length > 0
      ? [finish, type]
      : isDecided && isLast && !night.view.isFinished
        ? [next, finish]
        : [finish, next];
  return (
    <div class="dock-result">
      <p>{sayResult(night.view)}</p>
      {buttons.map(([label, run], place) => (
        <button key={label} type="button" class={place ? "button primary" : "button"} onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}
