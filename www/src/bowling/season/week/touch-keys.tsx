import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../../../common/language/language.ts";
import { focusNextScore } from "./moves.ts";
import { useKeyboardHeight } from "./use-keyboard-height.ts";
import { weekText } from "./words.ts";

/** A phone's number pad has no letters, and an iPhone's no Enter. These act on the score that has the focus. */
export function TouchKeys(): VNode {
  const t = words(weekText);
  const keyboard = useKeyboardHeight();
  const bar = useRef<HTMLDivElement>(null);
  // A browser scrolls a field clear of its own keyboard, but knows nothing of these keys.
  useEffect(() => {
    const [side, watching] = [bar.current?.parentElement, new AbortController()];
    const uncover = (): void => {
      const [field, keys] = [side?.querySelector("input:focus"), bar.current].map((element) =>
        element?.getBoundingClientRect(),
      );
      if (field && keys?.height && field.bottom > keys.top) scrollBy(0, field.bottom - keys.top);
    };
    const soon = (): unknown => requestAnimationFrame(uncover);
    side?.addEventListener("focusin", soon, { signal: watching.signal });
    visualViewport?.addEventListener("resize", soon, { signal: watching.signal });
    return () => watching.abort();
  }, []);
  const key = (label: string, text?: string): VNode => {
    const press = (): void => {
      const field = document.activeElement;
      if (!(field instanceof HTMLInputElement) || field.dataset.column === undefined) return;
      if (text) Object.assign(field, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
      focusNextScore(field);
    };
    return (
      <button
        type="button"
        class="button"
        tabIndex={-1}
        onMouseDown={(event) => event.preventDefault()}
        onClick={press}
      >
        {label}
      </button>
    );
  };
  return (
    <div ref={bar} class="season-keys screen-only" style={{ insetBlockEnd: `${keyboard}px` }}>
      {key(t.absent, "a")}
      {key(t.next)}
    </div>
  );
}
