import "./learn.css";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { frameSumText, sumWords } from "../../../../js/element/sum-words.ts";
import { scorecardText } from "../../../../js/element/words.ts";
import { words } from "../../common/language/language.ts";
import type { ScreenProps } from "../../common/route.ts";
import { go, href, redirect } from "../../common/route.ts";
import { announce } from "../../common/ui/announce.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Card } from "../card/card.tsx";
import { MarksKey } from "../card/marks-key.tsx";
import { marksKey } from "../card/marks-words.ts";
import { Rack } from "../card/rack.tsx";
import { type Ball, explain, viewGame } from "../card/rules.ts";
import { EXAMPLE } from "./example.ts";
import { learnText } from "./words.ts";

/** `#/learn/<balls>`: the worked example, after that many of its balls. */
export function LearnScreen({ path }: ScreenProps): VNode {
  const t = words(learnText);
  const step = Math.min(Math.max(Number.parseInt(path[0] ?? "", 10) || 0, 0), EXAMPLE.length);
  const isLast = step === EXAMPLE.length;
  const balls = EXAMPLE.slice(0, step);
  const [chosen, choose] = useState({ step, frame: null as number | null });
  const tapped = chosen.step === step ? chosen.frame : null;
  const explained = viewGame(balls, {}).card.frames.length || null;

  function moveTo(next: number): void {
    if (next < 0) return;
    redirect(href("learn", next));
    announce([t.story[next], ...changedSums(EXAMPLE.slice(0, next)).map(({ text }) => text)].join(" "));
  }

  return (
    <Screen title={t.title} class="learn">
      <Card
        balls={balls}
        rules={{}}
        bowler=""
        isUp={step === 0}
        frame={tapped ?? explained}
        isQuiet={tapped === null}
        onFrame={(frame) => choose({ step, frame: frame ?? (tapped === null ? explained : null) })}
      />
      <p class="muted small learn-hint">{t.tapAFrame}</p>
      <div class="learn-steps">
        <button type="button" class="button" aria-disabled={step === 0} onClick={() => moveTo(step - 1)}>
          <ChevronLeft class="mirrors" /> {t.back}
        </button>
        <progress value={step} max={EXAMPLE.length} aria-label={t.progress} />
        <button type="button" class="button primary" onClick={() => (isLast ? go(href("lane")) : moveTo(step + 1))}>
          {isLast ? t.tryIt : t.nextBall} <ChevronRight class="mirrors" />
        </button>
      </div>
      <section class="panel learn-story">
        <Pins balls={balls} />
        <h2>{heading(balls)}</h2>
        <p>{t.story[step]}</p>
        <ul class="plain-list">
          {changedSums(balls).map(({ text, settled }) => (
            <li key={text} class={settled ? "is-settled" : ""}>
              {text}
            </li>
          ))}
        </ul>
      </section>
      <section class="panel stack">
        <h2>{words(marksKey).title}</h2>
        <MarksKey />
      </section>
    </Screen>
  );
}

function heading(balls: readonly Ball[]): string {
  const t = words(learnText);
  const { frames } = viewGame(balls, {}).card;
  const last = frames.at(-1);
  return last ? t.frameAndBall(frames.length, last.balls.length) : t.start;
}

/** The sums, in words, of the frames that the last ball touched. */
function changedSums(balls: readonly Ball[]): { text: string; settled: boolean }[] {
  const before = explain(balls.slice(0, -1), {});
  return explain(balls, {}).flatMap((sum, index) => {
    if (JSON.stringify(sum) === JSON.stringify(before[index])) return [];
    const text = `${words(scorecardText).frame(index + 1)}: ${frameSumText(sum, index + 1, words(sumWords))}`;
    return [{ text, settled: sum.running !== null }];
  });
}

/** The rack after the last ball: pins that stand, pins that it felled, and pins that were down before. */
function Pins({ balls }: { balls: readonly Ball[] }): VNode {
  const stood = viewGame(balls.slice(0, -1), {}).choices?.maybeStanding ?? [];
  const standing = viewGame(balls, {}).card.frames.at(-1)?.balls.at(-1)?.standing ?? stood;
  return (
    <Rack class="learn-pins" label={words(learnText).standing(standing.length)}>
      {(pin) =>
        standing.includes(pin) ? (
          <>
            <path
              class="learn-pin"
              d="M0-12c2.5 0 2.8 3 1.7 6C1.5-3 4.5-1 4.5 4c0 3-1 5-2 7h-5c-1-2-2-4-2-7 0-5 3-7 2.8-10C-2.8-9-2.5-12 0-12z"
            />
            <path class="learn-pin-band" d="M-1.7-5h3.4" />
          </>
        ) : (
          <circle class={stood.includes(pin) ? "learn-felled" : "learn-down"} cy="5" r="3" />
        )
      }
    </Rack>
  );
}
