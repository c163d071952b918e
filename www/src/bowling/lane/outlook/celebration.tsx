import "./celebration.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Outlook } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import type { NightView } from "../../card/rules.ts";
import { lineName } from "../speech.ts";
import { outlookText } from "./words.ts";

interface Cheer {
  line: number;
  text: string;
  size: "small" | "large" | "perfect";
}

const SHOWN_MS = { small: 1300, large: 2400, perfect: 4000 };
const SPARKS = 14;

/** Marks a fine ball as it is bowled. It takes no taps, and so never holds up the next. */
export function Celebration({ view, outlook }: { view: NightView; outlook: Outlook | null }): VNode {
  const t = words(outlookText);
  const [cheer, setCheer] = useState<Cheer | null>(null);
  const [lastView, lastBests] = [useRef(view), useRef<number[]>(undefined)];

  useEffect(() => {
    setCheer(cheerFor(lastView.current, view));
    lastView.current = view;
  }, [view]);

  useEffect(() => {
    const line = outlook?.personalBests.find((best) => lastBests.current?.includes(best) === false);
    lastBests.current = outlook?.personalBests;
    if (line === undefined) return;
    setCheer((shown) => (shown?.size === "perfect" ? shown : { line, text: t.personalBest, size: "large" }));
  }, [outlook]);

  useEffect(() => {
    const timer = cheer && setTimeout(setCheer, SHOWN_MS[cheer.size], null);
    return () => clearTimeout(timer ?? undefined);
  }, [cheer]);

  return (
    <div class="flourish-place screen-only" role="status">
      {cheer && (
        <p key={cheer} class={`flourish is-${cheer.size}`} style={{ "--shown": `${SHOWN_MS[cheer.size]}ms` }}>
          {view.lines.length > 1 && <bdi>{lineName(view, cheer.line)}</bdi>} <strong>{cheer.text}</strong>
          {Array.from({ length: cheer.size === "small" ? 0 : SPARKS }, (_, spark) => (
            <i key={spark} style={{ "--turn": `${spark / SPARKS}turn` }} />
          ))}
        </p>
      )}
    </div>
  );
}

function cheerFor(before: NightView, now: NightView): Cheer | null {
  const t = words(outlookText);
  const balls = ({ lines }: NightView, line: number): number => lines[line]?.card?.scorecard.balls.length ?? -2;
  const changed = [...now.lines.keys()].filter((line) => balls(now, line) !== balls(before, line));
  const [line = -1] = changed;
  const { moment, strikes = 0 } = now.lines[line]?.card ?? {};
  const isOneBall = before.game === now.game && changed.length === 1 && balls(now, line) === balls(before, line) + 1;
  if (!moment || !isOneBall) return null;
  const size = moment === "perfectGame" ? "perfect" : moment === "cleanGame" ? "large" : "small";
  return { line, size, text: moment === "streak" ? t.streak(strikes) : t.moments[moment] };
}
