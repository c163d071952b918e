import "./dock.css";
import { Lightbulb, LoaderCircle, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

const ICONS = { refusal: TriangleAlert, hint: Lightbulb, busy: LoaderCircle };

export type Tone = keyof typeof ICONS;

export function Message({ tone, children }: { tone?: Tone; children: ComponentChildren }): VNode {
  const Icon = tone && ICONS[tone];
  return (
    <p class={`table-message ${tone ?? ""}`}>
      {Icon && <Icon />}
      <span>{children}</span>
    </p>
  );
}
