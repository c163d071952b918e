import { setAttributes } from "./dom.ts";
import { PIN_SPOTS, pinCentre } from "./pins.ts";

/** A line with no length and round ends is a dot. */
export function drawLeave(standing: readonly number[]): Element {
  const dots = (spots: typeof PIN_SPOTS): Element =>
    svg("path", { d: spots.map((spot) => `M${pinCentre(spot)}h0`).join("") });
  const rack = svg("svg", { viewBox: "0 0 80 76", part: "leave" });
  rack.append(dots(PIN_SPOTS), dots(PIN_SPOTS.filter(({ pin }) => standing.includes(pin))));
  return rack;
}

function svg(tag: string, attributes: Record<string, string>): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  return element;
}
