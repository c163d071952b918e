import "./dock.css";
import { Calculator, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { appText } from "../../common/ui/words.ts";
import { Rack } from "../card/rack.tsx";
import { Keypad } from "./keypad.tsx";
import { PinDeck } from "./pin-deck.tsx";
import { usesPinDeck } from "./remembered.ts";
import { finishNight, nextGame } from "./series.ts";
import { bowlerName, sayResult } from "./speech.ts";
import type { OpenNight } from "./use-night.ts";
import type { Scoring } from "./use-scoring.ts";
import { laneText } from "./words.ts";

/** What lies under the thumb: whose ball it is, undo, and the keys, the pin deck or the result. */
export function Dock({ night, scoring }: { night: OpenNight; scoring: Scoring }): VNode {
  const [t, app] = [words(laneText), words(appText)];
  const { view } = night;
  const { coming } = scoring;
  const showsDeck = useObservable(usesPinDeck);
  const heading = useRef<HTMLHeadingElement>(null);
  const drawn = useRef(false);

  // The control that had the focus may have gone with the change.
  useLayoutEffect(() => {
    if (coming?.corrects || (drawn.current && document.activeElement === document.body)) heading.current?.focus();
    drawn.current = true;
  }, [view, coming?.corrects]);

  return (
    <div class={`dock screen-only ${coming?.corrects ? "is-correcting" : ""}`}>
      <div class="dock-head">
        <h2 ref={heading} tabIndex={-1}>
          {coming ? <bdi>{bowlerName(view, coming.bowler)}</bdi> : t.gameOver}{" "}
          {coming && <span>{(coming.corrects ? t.correctingBall : t.frameAndBall)(coming.frame, coming.ball)}</span>}
        </h2>
        {coming?.corrects ? (
          <button type="button" class="button small" onClick={scoring.cancel}>
            {app.cancel}
          </button>
        ) : (
          <>
            <StepButton label={app.undo} step={night.undo} icon={<Undo2 class="mirrors" />} />
            <StepButton label={t.redo} step={night.redo} icon={<Redo2 class="mirrors" />} />
          </>
        )}
        <button
          type="button"
          class="icon-button dock-switch"
          aria-label={showsDeck ? t.useKeys : t.useDeck}
          disabled={!coming}
          onClick={() => usesPinDeck.set(!showsDeck)}
        >
          {showsDeck ? <Calculator /> : <Rack class="lucide">{() => <circle r="7.3" fill="currentColor" />}</Rack>}
          <span>{showsDeck ? t.keys : t.deck}</span>
        </button>
      </div>
      {coming === null ? (
        <Result night={night} />
      ) : showsDeck ? (
        <PinDeck coming={coming} rules={view.lineUp.rules} enter={scoring.enter} />
      ) : (
        <Keypad choices={coming.choices} scoring={scoring} />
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

function Result({ night }: { night: OpenNight }): VNode {
  const t = words(laneText);
  return (
    <div class="dock-result">
      <p>{sayResult(night.view)}</p>
      <button type="button" class="button" onClick={() => finishNight(night)}>
        {t.finish}
      </button>
      <button type="button" class="button primary" onClick={() => nextGame(night)}>
        {t.nextGame}
      </button>
    </div>
  );
}
