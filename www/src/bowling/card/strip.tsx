import "./strip.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { digits, language } from "../../common/language/language.ts";
import type { Frame } from "./rules.ts";

interface Props {
  frames: readonly (Frame | undefined)[];
  /** How many frames the card has room for. */
  length: number;
  /** The frame to light, from 1. */
  current?: number;
}

/** A card that is only to be looked at. It is far lighter than the element, and takes its size from its font. */
export function Strip(props: Props): VNode {
  return useMemo(() => draw(props), [JSON.stringify(props), language()]);
}

function draw({ frames, length, current }: Props): VNode {
  const marks = frames.map((frame) => frame?.balls.map(({ mark }) => digits(mark)).join("")).join(" ");
  return (
    <span class="strip" role="img" aria-label={marks} aria-hidden={marks === ""} style={{ "--frames": length }}>
      {Array.from({ length }, (_, index) => (
        <span key={index} class={index + 1 === current ? "is-current" : undefined}>
          {frames[index] && frameContent(frames[index])}
        </span>
      ))}
    </span>
  );
}

/** Each element costs a ball some time, so a plain count is only text. */
function frameContent({ balls, running }: Frame): ComponentChildren {
  const marks = balls.map(({ mark, split }, ball) =>
    split || "X/F".includes(mark) ? (
      <span key={ball} data-mark={mark} data-split={split || undefined}>
        {digits(mark)}
      </span>
    ) : (
      digits(mark)
    ),
  );
  return [marks.map((mark) => [" ", mark]), running !== null && <b key="total">{digits(running)}</b>];
}

/** Who bowls each frame of a Baker card, to go under that card. */
export function Credits({ names, length }: { names: readonly string[]; length: number }): VNode {
  return (
    <ol class="strip-credits plain-list" style={{ "--frames": length }}>
      {names.map((name, frame) => (
        <li key={frame} title={name} dir="auto">
          <bdi>{name}</bdi>
        </li>
      ))}
    </ol>
  );
}
