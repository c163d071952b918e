import { Maximize } from "lucide-preact";
import type { VNode } from "preact";

export function FullScreenButton({ label }: { label: string }): VNode | null {
  const toggle = (): unknown =>
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => {},
    );
  return document.fullscreenEnabled ? (
    <button type="button" class="icon-button" aria-label={label} onClick={toggle}>
      <Maximize />
    </button>
  ) : null;
}
