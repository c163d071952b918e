import { useLayoutEffect } from "preact/hooks";
import { typedNumber } from "../card/rules.ts";
import type { OpenNight } from "./use-night.ts";
import { otherLane, type Scoring } from "./use-scoring.ts";

const MARKS: Record<string, string> = { x: "X", "*": "X", "×": "X", "/": "/", "-": "-", g: "-", f: "F" };

/** Takes balls, undo and pasted games from anywhere on the screen, unless a dialog has the keys. */
export function useKeyboard(night: OpenNight, scoring: Scoring, onPaste: (text: string) => void, live: boolean): void {
  useLayoutEffect(() => {
    if (!live) return;
    const press = (event: KeyboardEvent): void => {
      const action = actionFor(event, night, scoring);
      if (action === null) return;
      event.preventDefault();
      if (!event.repeat) action();
    };
    const paste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text");
      if (!text) return;
      event.preventDefault();
      onPaste(text);
    };
    addEventListener("keydown", press);
    document.addEventListener("paste", paste);
    return () => {
      removeEventListener("keydown", press);
      document.removeEventListener("paste", paste);
    };
  });
}

function actionFor(event: KeyboardEvent, night: OpenNight, scoring: Scoring): (() => void) | null {
  const key = latinKey(event);
  const undo = scoring.coming?.corrects ? scoring.cancel : night.undo;
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? night.redo : undo;
    return key === "y" ? night.redo : null;
  }
  if (key === "backspace") return undo;
  if (key === "escape") return scoring.cancel;
  if (key === "s") return scoring.toggleSplit;
  const other = key === "t" ? otherLane(night, scoring) : undefined;
  if (other !== undefined) return () => scoring.call(other);
  const ball = typedNumber(key) ?? MARKS[key];
  return ball === undefined ? null : () => scoring.enter(ball);
}

/** The character typed, or on a layout of another script, the Latin letter of the same key. */
function latinKey({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^[^ -~]/.test(key) && code.startsWith("Key");
  return (isOtherScript ? code.slice("Key".length) : key).toLowerCase();
}
