import { useState } from "preact/hooks";
import type { Card } from "../match/rules.ts";

const KEY = "pins-and-paws:picks";

/** The cards kept so far in the draft called `name`. They outlast a reload, but stay in this tab. */
export function usePicks(name: string, dealt: readonly Card[]): [Card[], (kept: Card[]) => void] {
  const [kept, setKept] = useState(() => storedIds(name).flatMap((id) => dealt.find((card) => card.id === id) ?? []));
  const change = (cards: Card[]): void => {
    setKept(cards);
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ name, ids: cards.map(({ id }) => id) }));
    } catch {
      // Without storage the picks last only as long as the page.
    }
  };
  return [kept, change];
}

function storedIds(name: string): unknown[] {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return stored.name === name ? [...new Set<unknown>(stored.ids)] : [];
  } catch {
    return [];
  }
}
