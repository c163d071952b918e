import "./strip.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { digits, language } from "../../common/language/language.ts";
import type { Frame } from "./rules.ts";

export const FRAME_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

interface Props {
  frames: readonly (Frame | undefined)[];
  /** The frame to light, from 1. */
  current?: number;
}

/** A card that is only to be looked at. It is far lighter than the element, and takes its size from its font. */
export function Strip({ frames, current }: Props): VNode {
  return useMemo(() => draw(frames, current), [JSON.stringify(frames), current, language()]);
}

function draw(frames: Props["frames"], current: Props["current"]): VNode {
  const marks = frames.map((frame) => frame?.balls.map(({ mark }) => digits(mark)).join("")).join(" ");
  return (
    <span class="strip" role="img" aria-label={marks} aria-hidden={marks === ""}>
      {FRAME_NUMBERS.map((number) => (
        <span key={number} class={number === current ? "is-current" : undefined}>
          <span class="strip-marks">
            {frames[number - 1]?.balls.map(({ mark, split }, ball) => (
              <span key={ball} data-mark={mark} data-split={split || undefined}>
                {digits(mark)}
              </span>
            ))}
          </span>
          <b>{digits(frames[number - 1]?.running ?? "")}</b>
        </span>
      ))}
    </span>
  );
}

/** Who bowls each frame of a Baker card, to go under that card. */
export function Credits({ names }: { names: readonly string[] }): VNode {
  return (
    <ol class="strip-credits plain-list">
      {names.map((name, frame) => (
        <li key={frame} title={name} dir="auto">
          <bdi>{name}</bdi>
        </li>
      ))}
    </ol>
  );
}
