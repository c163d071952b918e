import { addBall, type Ball, choices, type Rules } from "../../../js/bowling.ts";
import { latinDigits } from "./reading.ts";

/** The editor's keys, in the order in which they are drawn. */
export const KEYS = [..."123456789-/XF", "split", "undo"];

const ALIASES: Record<string, string> = { 0: "-", "*": "X", S: "split", BACKSPACE: "undo" };

/** The editor's key that a press on the keyboard stands for, on any layout. */
export function keyOf(event: KeyboardEvent): string | undefined {
  // A layout with other letters, such as Persian, is read by where the key is.
  const isOtherLetter = /^[^ -~]$/.test(latinDigits(event.key));
  const typed = (isOtherLetter ? event.code.replace("Key", "") : latinDigits(event.key)).toUpperCase();
  if (event.ctrlKey || event.metaKey) return typed === "Z" && !event.shiftKey ? "undo" : undefined;
  return event.altKey ? undefined : KEYS.find((key) => key === (ALIASES[typed] ?? typed));
}

/** The keys that the scorer would accept after these balls, apart from undo. */
export function liveKeys(balls: readonly Ball[], rules: Rules): string[] {
  const counts = choices(balls, rules)?.counts;
  const marks = counts ? ["F", ...counts.flatMap(({ pins, mark }) => [String(pins), mark])] : [];
  return withSplitToggled(balls, rules) ? [...marks, "split"] : marks;
}

/** The balls after a mark or the split key. Throws the scorer's refusal of a mark. */
export function ballsAfter(key: string, balls: readonly Ball[], rules: Rules): readonly Ball[] | null {
  return key === "split" ? withSplitToggled(balls, rules) : addBall(balls, key, rules).balls;
}

function withSplitToggled(balls: readonly Ball[], rules: Rules): Ball[] | null {
  const [earlier, last] = [balls.slice(0, -1), balls.at(-1)];
  if (typeof last === "object" && "pins" in last) return [...earlier, last.pins];
  if (typeof last !== "number" || !choices(earlier, rules)?.counts[last]?.canSplit) return null;
  return [...earlier, { pins: last, split: true }];
}
