import type { VNode } from "preact";

/** Each pin's row, from the back, and its column, from the left, in the order of the pins' numbers. */
export const PIN_SPOTS = [[4], [3, 5], [2, 4, 6], [1, 3, 5, 7]]
  .flatMap((columns, depth) => columns.map((column) => ({ row: 4 - depth, column })))
  .map((spot, index) => ({ ...spot, pin: index + 1 }));

/** A rack from above, as an icon. */
export function Rack(): VNode {
  return (
    <svg class="lucide" viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
      {PIN_SPOTS.map(({ pin, row, column }) => (
        <circle key={pin} cx={column * 3} cy={row * 5.5 - 1.5} r="2.2" />
      ))}
    </svg>
  );
}
