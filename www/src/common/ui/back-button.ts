// An open dialog stands on an extra step in the browser's history, so that Back closes it.
// Going back is asynchronous and would race with a link, so a step that is no longer needed is left
// for the next dialog to use, or for Back to pass over.

import { useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../route.ts";

const [BENEATH, ABOVE] = ["beneath a dialog", "dialog"];

let last = here();
let onBack: (() => boolean) | null = null;

function here(): { state: unknown; address: string } {
  return { state: history.state, address: location.href };
}

function stepUp(): void {
  if (history.state === ABOVE) return;
  history.replaceState(BENEATH, "");
  history.pushState(ABOVE, "");
  last = here();
}

route.subscribe(() => {
  last = here();
});

addEventListener("popstate", () => {
  const cameDown = last.state === ABOVE && history.state === BENEATH;
  // The screen may have taken another address since the step was added.
  if (cameDown) history.replaceState(BENEATH, "", last.address);
  last = here();
  if (!cameDown) return;
  if (onBack === null) history.back();
  else if (!onBack()) stepUp();
});

/** While the component is drawn, Back calls `close`, which says whether it did close. */
export function useBackButton(close: () => boolean): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    const own = (): boolean => latest.current();
    onBack = own;
    stepUp();
    return () => {
      if (onBack === own) onBack = null;
    };
  }, []);
}
