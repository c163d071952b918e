import { leftToRight } from "../../../../js/catalogue.ts";
import { digits } from "./language.ts";

/** Pins over or under something, as `+12` or `−9`. */
export function signed(pins: number): string {
  return leftToRight(`${pins < 0 ? "−" : pins > 0 ? "+" : ""}${digits(Math.abs(pins))}`);
}
