import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  class: string;
  isInUse?: boolean;
  children: ComponentChildren;
}

/** Fields that most people never need. They are folded away, unless they are in use or keep their form from being sent. */
export function Fold(props: Props): VNode {
  const [startsOpen] = useState(props.isInUse);
  return (
    <details
      class={props.class}
      open={startsOpen}
      onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}
    >
      <summary>{props.title}</summary>
      {props.children}
    </details>
  );
}
