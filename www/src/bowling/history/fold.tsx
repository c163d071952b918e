import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

/** Fields that most people never need. They start folded away, unless they are in use. */
export function Fold(props: { title: string; isInUse: boolean; children: ComponentChildren }): VNode {
  const [startsOpen] = useState(props.isInUse);
  return (
    <details class="history-fold" open={startsOpen}>
      <summary>{props.title}</summary>
      {props.children}
    </details>
  );
}
