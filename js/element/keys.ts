import { scorer } from "./scorer.ts";

/** The editor's keys, in the order in which they are drawn. */
export const KEYS = [..."123456789-/XF", "split", "undo", "new"];

const ALIASES: Record<string, string> = { 0: "-", "*": "X", S: "split", BACKSPACE: "undo" };

/** The editor's key that a press on the keyboard stands for, on any layout. */
export function keyOf(event: KeyboardEvent): string | undefined {
  const character = String(scorer.typedNumber(event.key) ?? event.key);
  // A layout with other letters, such as Persian, is read by where the key is.
  const isOtherLetter = /^[^ -~]$/.test(character);
  const typed = (isOtherLetter ? event.code.replace("Key", "") : character).toUpperCase();
  if (event.ctrlKey || event.metaKey) return typed === "Z" && !event.shiftKey ? "undo" : undefined;
  return event.altKey ? undefined : KEYS.find((key) => key === (ALIASES[typed] ?? typed));
}
