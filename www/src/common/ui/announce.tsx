import type { VNode } from "preact";
import { observable, useObservable } from "../observable.ts";

const KEPT = 3;
const spoken = observable<{ id: number; text: string }[]>([]);

/** Has a screen reader say this, even if it said the same a moment ago. */
export function announce(text: string): void {
  const earlier = spoken.get();
  spoken.set([...earlier, { id: (earlier.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT));
}

export function LiveRegion(): VNode {
  return (
    <div id="announcements" class="visually-hidden" aria-live="polite">
      {useObservable(spoken).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
