import type { VNode } from "preact";

const ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** The pins as the bowler sees them, with those standing filled in. The text beside it names them. */
export function PinDeck({ standing }: { standing: readonly number[] }): VNode {
  return (
    <svg class="history-deck" viewBox="0 0 48 42" aria-hidden="true">
      {ROWS.flatMap((pins, row) =>
        pins.map((pin, place) => (
          <circle
            key={pin}
            class={standing.includes(pin) ? "standing" : undefined}
            cx={6 + 6 * row + 12 * place}
            cy={6 + 10 * row}
            r={standing.includes(pin) ? 4.8 : 2}
          />
        )),
      )}
    </svg>
  );
}
