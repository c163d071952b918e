import { useLayoutEffect } from "preact/hooks";

/** Scrolls an element into view when `causes` change, just before the next paint, so that layout runs once. */
export function useReveal(find: () => Element | null | undefined, causes: unknown[]): void {
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => find()?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  }, causes);
}
