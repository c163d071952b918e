import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Counted } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { showToast } from "../../../common/ui/toast.tsx";
import { attempt } from "../problems.ts";
import type { OpenSeason } from "../use-season.ts";
import { scoreAttributes } from "./moves.ts";
import { weekText } from "./words.ts";

interface Props {
  season: OpenSeason;
  cell: Cell;
  counted: Counted;
  shown: string;
  label: string;
  onProblem(problem: string | undefined): void;
}

/** Each key is stored. What is refused stays in the field, and the score goes back to what it was. */
export function ScoreField({ season, cell, counted, shown, label, onProblem }: Props): VNode {
  const [draft, setDraft] = useState<{ text: string; isRefused: boolean } | null>(null);
  const [before, field] = [useRef(""), useRef<HTMLInputElement>(null)];

  // A paste, an undo or another tab has changed the score, which a refused text must not hide.
  useLayoutEffect(() => {
    if (draft === null || document.activeElement === field.current) return;
    setDraft(null);
    onProblem(undefined);
  }, [shown]);
  useLayoutEffect(() => () => onProblem(undefined), []);

  function type({ currentTarget: { value: text } }: { currentTarget: HTMLInputElement }): void {
    // On a touch screen, one stray tap does this.
    const done = text === "a" && counted.kind === "bowled" ? words(weekText).nowAbsent(shown) : undefined;
    const { problem } = attempt(() => season.change({ type: [cell, text] }, done));
    // On the way to 301, 30 was stored.
    if (problem) attempt(() => season.change({ type: [cell, before.current] }));
    setDraft({ text, isRefused: problem !== undefined });
    onProblem(problem);
  }

  function paste(event: ClipboardEvent): void {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const { problem } = attempt(() => season.change({ paste: [cell, text] }, words(weekText).pasted));
    setDraft(null);
    onProblem(undefined);
    // No field turns red for it, and on a phone the foot of the grid is out of sight.
    if (problem) showToast(problem);
  }

  return (
    <input
      ref={field}
      {...scoreAttributes(cell.game)}
      aria-label={label}
      aria-invalid={draft?.isRefused}
      value={draft?.text ?? shown}
      onFocus={({ currentTarget }) => {
        before.current = counted.kind === "vacancy" ? "a" : shown;
        currentTarget.select();
      }}
      onInput={type}
      onPaste={paste}
      onBlur={() => draft?.isRefused || setDraft(null)}
    />
  );
}
