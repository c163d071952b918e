import type { VNode } from "preact";
import { listedNames } from "../../../common/app-rules/rules.ts";

interface Props {
  label: string;
  value: string;
  autofocus: boolean;
  onChange(name: string): void;
  onEnter(): void;
  /** Given a pasted list of several, and whether it takes the place of what the field holds. */
  onNames(names: string[], replaces: boolean): void;
}

/** No list of a night's bowlers is nearly as long. */
const LONGEST_LIST = 20_000;

export function NameField({ label, value, autofocus, onChange, onEnter, onNames }: Props): VNode {
  function paste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    const { selectionStart, selectionEnd } = event.currentTarget;
    const names = listedNames(event.clipboardData?.getData("text").slice(0, LONGEST_LIST) ?? "");
    if (names.length < 2) return;
    event.preventDefault();
    onNames(names, value.trim() === "" || (selectionStart === 0 && selectionEnd === value.length));
  }

  return (
    <input
      type="text"
      class="lane-name"
      autocomplete="off"
      autocapitalize="words"
      enterKeyHint={value.trim() ? "next" : "done"}
      dir={value ? "auto" : undefined}
      aria-label={label}
      placeholder={label}
      value={value}
      autofocus={autofocus}
      onInput={(event) => onChange(event.currentTarget.value)}
      onPaste={paste}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing || value.trim() === "") return;
        event.preventDefault();
        onEnter();
      }}
    />
  );
}
