// Moving about a grid of scores, which has `data-scores`. Each score and name has `data-column`, and a name's is -1.

const SCORES = "input[data-column]";

function among(from: Element, selector: string, step: number): HTMLElement | undefined {
  const all = [...(from.closest("[data-scores]")?.querySelectorAll<HTMLElement>(selector) ?? [])];
  return all[all.indexOf(from as HTMLElement) + step];
}

/** Along the row, or down the column where the grid is filled a game at a time. */
export function focusNextScore(from: HTMLElement, step = 1): void {
  const goesDown = from.closest("[data-scores=down]") !== null;
  among(from, goesDown ? `input[data-column="${from.dataset.column}"]` : SCORES, step)?.focus();
}

export function moveByKey(event: KeyboardEvent): void {
  const { target: from, key } = event;
  if (!(from instanceof HTMLElement) || from.dataset.column === undefined) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  const field = from instanceof HTMLInputElement ? from : null;
  const isEditing = field && (field.selectionEnd ?? 0) - (field.selectionStart ?? 0) < field.value.length;
  if (key === "Enter" && field) focusNextScore(from, event.shiftKey ? -1 : 1);
  else if (key === "ArrowDown" || key === "ArrowUp") {
    among(from, `[data-column="${from.dataset.column}"]`, key === "ArrowDown" ? 1 : -1)?.focus();
  } else if ((key === "ArrowRight" || key === "ArrowLeft") && !event.shiftKey) {
    const step = (key === "ArrowRight") === (document.dir !== "rtl") ? 1 : -1;
    if (isEditing && field.selectionStart !== (key === "ArrowRight" ? field.value.length : 0)) return;
    among(from, "[data-column]", step)?.focus();
  } else return;
  event.preventDefault();
}

/** What makes an `<input>` a score in this column of the grid. */
export function scoreAttributes(column: number) {
  return {
    "data-column": column,
    inputMode: "numeric",
    enterKeyHint: "next",
    autocomplete: "off",
    dir: "ltr",
  } as const;
}
