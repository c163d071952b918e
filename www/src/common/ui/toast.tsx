import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../language/language.ts";
import { observable, useObservable } from "../observable.ts";
import { appText } from "./words.ts";

interface ToastAction {
  label: string;
  run(): void;
}

const SHOWN_MS = 6000;
const toast = observable<{ text: string; action?: ToastAction } | null>(null);

/** Shows and speaks a short message. One with an action, such as Undo, stays until it is dismissed. */
export function showToast(text: string, action?: ToastAction): void {
  toast.set({ text, action });
}

export function Toast(): VNode {
  const shown = useObservable(toast);
  const dismiss = (): void => toast.set(null);
  useEffect(() => {
    const timer = shown === null || shown.action ? undefined : setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  const act = (): void => {
    dismiss();
    shown?.action?.run();
  };
  return (
    <div role="status" class="toast-place">
      {shown && (
        <div class="toast">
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
