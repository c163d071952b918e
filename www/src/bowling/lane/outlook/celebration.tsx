import "./celebration.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Outlook } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import type { NightView } from "../../card/rules.ts";
import { lineName, sayResult } from "../speech.ts";
import { outlookText, recordsOf } from "./words.ts";

interface Cheer {
  /** Whose it is, unless the text says. */
  line?: number;
  text: string;
  size: keyof typeof SHOWN_MS;
}

const SHOWN_MS = { small: 1300, large: 3000, perfect: 4000 };
const SPARKS = 14;

/** Marks a fine ball, a record and a win as they happen. It takes no taps, and so never holds up the next. */
export function Celebration({ view, outlook }: { view: NightView; outlook: Outlook | null }): VNode {
  const [cheers, setCheers] = useState<Cheer[]>([]);
  const [lastView, lastOutlook] = [useRef(view), useRef<Outlook | null>(null)];
  const size = (["perfect", "large", "small"] as const).find((size) => cheers.some((cheer) => cheer.size === size));

  useEffect(() => {
    const fresh = cheersFor(lastView.current, view);
    if (fresh.length + cheers.length > 0) setCheers(fresh);
    lastView.current = view;
  }, [view]);

  useEffect(() => {
    const before = lastOutlook.current;
    lastOutlook.current = outlook;
    if (!outlook || !before) return;
    const records = [...view.lines.keys()].flatMap((line) =>
      recordsOf(outlook, line)
        .filter((text) => !recordsOf(before, line).includes(text))
        .map((text): Cheer => ({ line, text, size: "large" })),
    );
    if (records.length > 0) setCheers((shown) => [...shown.filter((cheer) => cheer.size !== "small"), ...records]);
  }, [outlook]);

  useEffect(() => {
    const timer = size && setTimeout(setCheers, SHOWN_MS[size], []);
    return () => clearTimeout(timer);
  }, [cheers]);

  return (
    <div class="flourish-place screen-only" role="status">
      {size && (
        <div key={cheers} class={`flourish is-${size}`} style={{ "--shown": `${SHOWN_MS[size]}ms` }}>
          {cheers.map(({ line, text }) => (
            <p key={`${line}${text}`}>
              {line !== undefined && view.lines.length > 1 && <bdi>{lineName(view, line)}</bdi>} <strong>{text}</strong>
            </p>
          ))}
          {Array.from({ length: size === "small" ? 0 : SPARKS }, (_, spark) => (
            <i key={spark} style={{ "--turn": `${spark / SPARKS}turn` }} />
          ))}
        </div>
      )}
    </div>
  );
}

function cheersFor(before: NightView, now: NightView): Cheer[] {
  if (before.game !== now.game) return [];
  const isWon = now.isOver && !before.isOver && [...now.lines, ...now.teams].some(({ hasWon }) => hasWon);
  const ball = cheerForBall(before, now);
  return isWon ? [{ text: sayResult(now), size: "large" }, ...ball.filter(({ size }) => size !== "small")] : ball;
}

function cheerForBall(before: NightView, now: NightView): Cheer[] {
  const t = words(outlookText);
  const balls = ({ lines }: NightView, line: number): number => lines[line]?.card?.scorecard.balls.length ?? -2;
  const changed = [...now.lines.keys()].filter((line) => balls(now, line) !== balls(before, line));
  const [line = -1] = changed;
  const { moment, strikes = 0 } = now.lines[line]?.card ?? {};
  if (!moment || changed.length > 1 || balls(now, line) !== balls(before, line) + 1) return [];
  const size = moment === "perfectGame" ? "perfect" : moment === "cleanGame" ? "large" : "small";
  return [{ line, size, text: moment === "streak" ? t.streak(strikes) : t.moments[moment] }];
}
