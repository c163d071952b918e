import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ScoreCell } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { href, waysBack } from "../../common/route.ts";
import { scoreAttributes } from "../season/week/moves.ts";
import { tryTo } from "./problems.ts";
import { scoreText } from "./wording.ts";
import { tournamentText } from "./words.ts";

interface Props {
  cell: ScoreCell;
  game: number;
  label: string;
  /** It throws if Rust refuses. */
  onScore(text: string): void;
}

export function Score(props: Props): VNode {
  const t = words(tournamentText);
  const { cell, game, label } = props;
  const { night } = cell;
  if (night === null) return <ScoreInput {...props} />;
  return (
    <a
      class="tournament-from-lane"
      href={href("lane", night, game + 1)}
      aria-label={`${label}: ${t.fromLane(scoreText(cell))}`}
      onClick={() => waysBack.set(night, location.hash)}
    >
      {scoreText(cell)}
      {cell.typed !== null && <small>{t.typed(cell.typed)}</small>}
    </a>
  );
}

/** A score is stored once it is whole, so that no board or final ever moves on the 1 of 195. */
function ScoreInput({ cell, game, label, onScore }: Props): VNode {
  const shown = scoreText(cell);
  const [draft, setDraft] = useState<{ text: string; isRefused: boolean } | null>(null);
  const [before, field] = [useRef(shown), useRef<HTMLInputElement>(null)];
  /** Stores what has been typed since the last time. */
  const pending = useRef<(() => void) | null>(null);

  function store(text: string): void {
    pending.current = null;
    const isStored = tryTo(() => onScore(text));
    // On the way to 1950, 195 was stored.
    if (!isStored) tryTo(() => onScore(before.current));
    setDraft(isStored ? null : { text, isRefused: true });
  }
  const finish = (): void => pending.current?.();
  useLayoutEffect(() => finish, []);

  // An undo or another tab has changed the score, which a refused text must not hide.
  useEffect(() => {
    if (shown !== before.current && document.activeElement !== field.current) setDraft(null);
  }, [shown]);
  useEffect(() => {
    if (draft === null) return;
    document.addEventListener("visibilitychange", finish);
    return () => document.removeEventListener("visibilitychange", finish);
  }, [draft]);

  return (
    <input
      ref={field}
      {...scoreAttributes(game)}
      aria-label={label}
      aria-invalid={draft?.isRefused}
      value={draft?.text ?? shown}
      onFocus={({ currentTarget }) => {
        before.current = shown;
        currentTarget.select();
      }}
      onInput={({ currentTarget: { value: text } }) => {
        pending.current = () => store(text);
        if (/^\p{Nd}{0,2}$/u.test(text)) setDraft({ text, isRefused: false });
        else store(text);
      }}
      onKeyDown={({ key }) => key === "Enter" && finish()}
      onBlur={finish}
    />
  );
}
