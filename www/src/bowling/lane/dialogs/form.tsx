import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { typedNumber } from "../../../common/app-rules/rules.ts";
import { typedSigned } from "../../../common/app-rules/typed-signed.ts";
import { words } from "../../../common/language/language.ts";
import { Problem } from "../../../common/ui/states.tsx";
import { isRefusal } from "../../../common/wasm/refusal.ts";
import { laneErrorText } from "./error-words.ts";
import { laneDialogText } from "./words.ts";

/** Past every limit of the rules, which then name their own, and within what they can read. */
const LARGEST_NUMBER = 9999;

/** A field that holds no number. Its message is in the page's language. */
class NotANumber extends Error {}

export function wholeNumber(typed: string, field: string): number {
  const number = typedNumber(typed);
  if (number === null) throw new NotANumber(words(laneDialogText).notANumber(field));
  return Math.min(number, LARGEST_NUMBER);
}

export function numberOrZero(typed: string, field: string): number {
  return wholeNumber(typed.trim() || "0", field);
}

export function typedHandicap(typed: string, field: string): number {
  const number = typedSigned(typed) ?? 0;
  return number < 0 ? Math.max(number, -LARGEST_NUMBER) : numberOrZero(typed, field);
}

interface FormProps {
  submit: string;
  ready?: boolean;
  /** If it throws a refusal, the form stays open and says why. */
  onSubmit(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Form({ submit, ready = true, onSubmit, onClose, children }: FormProps): VNode {
  const [problem, setProblem] = useState<string | null>(null);

  function send(event: Event): void {
    event.preventDefault();
    if (!ready) return;
    try {
      onSubmit();
      onClose();
    } catch (error) {
      setProblem(sayRefusal(error));
    }
  }

  return (
    <form class="lane-form" onSubmit={send} onInput={() => setProblem(null)}>
      <div class="stack lane-form-fields">{children}</div>
      <div class="stack lane-form-foot">
        {problem && <Problem>{problem}</Problem>}
        <button type="submit" class="button primary" aria-disabled={!ready}>
          {submit}
        </button>
      </div>
    </form>
  );
}

export function sayRefusal(error: unknown): string {
  if (error instanceof NotANumber) return error.message;
  const causes = words(laneErrorText);
  if (!isRefusal<{ code: keyof typeof causes; details: never }>(error)) throw error;
  return causes[error.code](error.details);
}

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  numeric?: boolean;
  autofocus?: boolean;
  /** Whether typing replaces what it holds. */
  selects?: boolean;
  /** With "next", Enter goes to the following field. */
  enterKeyHint?: "next" | "done";
}

export function Field({ label, onChange, numeric = false, selects = false, ...input }: FieldProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        inputMode={numeric ? "numeric" : "text"}
        dir={input.value && !numeric ? "auto" : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        onFocus={(event) => selects && event.currentTarget.select()}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || input.enterKeyHint !== "next") return;
          event.preventDefault();
          event.currentTarget.parentElement?.nextElementSibling?.querySelector("input")?.focus();
        }}
        {...input}
      />
    </label>
  );
}
