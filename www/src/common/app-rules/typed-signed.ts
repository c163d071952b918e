import { typedNumber } from "./rules.ts";

/** A whole number that may have a minus before it, as a handicap may. */
export function typedSigned(text: string): number | null {
  const unsigned = text.replace(/^[\s\u200e]*[-−]/, "");
  const number = typedNumber(unsigned);
  return number && unsigned !== text ? -number : number;
}
