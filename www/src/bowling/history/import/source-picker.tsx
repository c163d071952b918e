import { FileSpreadsheet } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../../common/language/language.ts";
import { onSubmit } from "../dialogs/use-edit.tsx";
import { inCellOrder, keepInCellOrder } from "./cell-order.ts";
import type { Source } from "./importer.ts";
import { importText } from "./words.ts";

/** A text box crawls with more than this in it. */
const LONGEST_SHOWN = 100_000;

/** The words that say what can be chosen. */
export interface Picking {
  button: string;
  help: string;
  example: string;
}

interface Props extends Picking {
  text: string;
  onText(text: string): void;
  onPick(sources: Source[]): void;
}

export function SourcePicker({ button: label, help, example, text, onText, onPick }: Props): VNode {
  const t = words(importText);
  const input = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    if (document.activeElement === document.body) button.current?.focus();
    const paste = (event: ClipboardEvent): void => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const isForBox = event.target instanceof HTMLTextAreaElement && pasted.length <= LONGEST_SHOWN;
      if (isForBox || event.defaultPrevented || pasted.trim() === "") return;
      event.preventDefault();
      onPick([pasted]);
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  return (
    <>
      <section
        class={`history-drop ${isOver ? "over" : ""}`}
        aria-label={label}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
      >
        <FileSpreadsheet />
        <button ref={button} type="button" class="button primary" onClick={() => input.current?.click()}>
          {label}
        </button>
        <input
          ref={input}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => onPick([...(currentTarget.files ?? [])])}
        />
        <p class="muted small">{help}</p>
      </section>
      <form class="stack" onSubmit={onSubmit(() => onPick([text]))}>
        <label class="field">
          <span>{t.orPaste}</span>
          <textarea
            dir="ltr"
            rows={4}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={inCellOrder(example)}
            value={inCellOrder(text)}
            onInput={({ currentTarget, inputType }) => onText(keepInCellOrder(currentTarget, inputType))}
          />
        </label>
        <button type="submit" class="button" disabled={text.trim() === ""}>
          {t.readText}
        </button>
      </form>
    </>
  );
}
