import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../language/language.ts";
import { useBackButton } from "./back-button.ts";
import { controlText } from "./control-words.ts";
import { appText } from "./words.ts";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/**
 * A modal dialog, open for as long as it is drawn. On a phone it is a sheet at the bottom. Back or a
 * tap beside it may be a slip, so where its form has been changed they ask before they close it.
 */
export function Dialog({ title, onClose, children }: Props): VNode {
  const t = words(controlText);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [opening, pressedBeside] = [useRef(""), useRef(false)];
  const [isAsking, setAsking] = useState(false);
  const question = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    opening.current = formValues(element);
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  useLayoutEffect(() => question.current?.focus(), [isAsking]);

  function dismiss(): boolean {
    const isChanged = formValues(dialog.current) !== opening.current;
    if (isChanged) setAsking(true);
    else onClose();
    // A question that is already there may have been scrolled out of sight.
    if (isAsking) dialog.current?.scrollTo(0, 0);
    return !isChanged;
  }
  useBackButton(dismiss);

  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      // Android's Back button cancels a dialog, and a second press closes it whatever the page says.
      onCancel={(event) => event.target === dialog.current && (dismiss() || event.preventDefault())}
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
      onPointerDown={(event) => {
        pressedBeside.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && pressedBeside.current && dismiss()}
      onInput={() => setAsking(false)}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="icon-button" aria-label={words(appText).close} onClick={onClose}>
          <X />
        </button>
      </div>
      <div class="dialog-body stack">
        {isAsking && (
          <div class="offer" role="alert">
            <p>{t.notSaved}</p>
            <button ref={question} type="button" class="button primary" onClick={() => setAsking(false)}>
              {t.keepEditing}
            </button>
            <button type="button" class="button" onClick={onClose}>
              {t.discard}
            </button>
          </div>
        )}
        {children}
      </div>
    </dialog>
  );
}

function formValues(dialog: HTMLDialogElement | null): string {
  const fields = dialog?.querySelectorAll<HTMLInputElement>("form :is(input, select, textarea)") ?? [];
  return JSON.stringify([...fields].map(({ value, checked }) => [value, checked]));
}
