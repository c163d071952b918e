import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../language/language.ts";
import { observable, useObservable } from "../observable.ts";
import { currentParts, route } from "../route.ts";
import { appText } from "./words.ts";

interface ToastAction {
  label: string;
  run(): void;
}

const SHOWN_MS = 8000;
const toast = observable<{ text: string; action?: ToastAction; screen?: string } | null>(null);
const dismiss = (): void => toast.set(null);

route.subscribe(() => toast.get()?.screen === route.get()[0] || dismiss());

/** Shows and speaks a short message, for a few seconds and only on the screen that the address names. */
export function showToast(text: string, action?: ToastAction): void {
  toast.set({ text, action, screen: currentParts()[0] });
}

export function Toast(): VNode {
  const shown = useObservable(toast);
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown === null) return;
    const timer = setInterval(() => place.current?.querySelector(":focus-visible") || dismiss(), SHOWN_MS);
    return () => clearInterval(timer);
  }, [shown]);

  const act = (): void => {
    dismiss();
    shown?.action?.run();
  };
  return (
    <div ref={place} role="status" class="toast-place">
      {shown && (
        <div key={shown.text} class="toast">
          <p>{shown.text}</p>
          {shown.action && (
            <button type="button" class="button quiet" onClick={act}>
              {shown.action.label}
            </button>
          )}
          <button type="button" class="icon-button" aria-label={words(appText).close} onClick={dismiss}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
