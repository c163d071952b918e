import type { ComponentChildren, VNode } from "preact";

/** Each pin's row, from the back, and its column, from the left, in the order of the pins' numbers. */
export const PIN_SPOTS = [[4], [3, 5], [2, 4, 6], [1, 3, 5, 7]]
  .flatMap((columns, depth) => columns.map((column) => ({ row: 4 - depth, column })))
  .map((spot, index) => ({ ...spot, pin: index + 1 }));

interface Props {
  class: string;
  /** What a screen reader says, unless the text beside the picture says it. */
  label?: string;
  /** Draws one pin about the origin. Neighbours are 20 units apart. */
  children(pin: number): ComponentChildren;
}

/** The ten pins, as the bowler sees them. */
export function Rack({ class: className, label, children: drawPin }: Props): VNode {
  return (
    <svg class={className} viewBox="0 0 80 76" role="img" aria-label={label} aria-hidden={label === undefined}>
      {PIN_SPOTS.map(({ pin, row, column }) => (
        <g key={pin} transform={`translate(${column * 10} ${row * 17 - 4})`}>
          {drawPin(pin)}
        </g>
      ))}
    </svg>
  );
}
