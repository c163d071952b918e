import type { ComponentChildren, VNode } from "preact";
import { PIN_SPOTS, pinCentre } from "../../../../js/element/pins.ts";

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
      {PIN_SPOTS.map((spot) => (
        <g key={spot.pin} transform={`translate(${pinCentre(spot)})`}>
          {drawPin(spot.pin)}
        </g>
      ))}
    </svg>
  );
}
