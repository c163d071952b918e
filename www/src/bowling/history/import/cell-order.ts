// Numbers that follow a right-to-left name are drawn as part of it, and so in the wrong order. A text
// box has no markup to part them, but an invisible left-to-right mark does.

const MARK = "\u200e";
const END_OF_NAME = /(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}]\p{M}*(?= *[^\p{L}\p{M} \u200c\n])/gu;
/** Unlike Persian digits, these turn the spaces between them around. */
const END_OF_ARABIC_NUMBER = /[٠-٩](?= )/g;

export function inCellOrder(rows: string): string {
  return rows.replace(END_OF_NAME, `$&${MARK}`).replace(END_OF_ARABIC_NUMBER, `$&${MARK}`);
}

/** Marks what has been typed, leaves the caret in its place, and returns the text without marks. */
export function keepInCellOrder(box: HTMLTextAreaElement, inputType: string): string {
  const plain = box.value.replaceAll(MARK, "");
  const marked = inCellOrder(plain);
  if (marked !== box.value) {
    let caret = inCellOrder(box.value.slice(0, box.selectionStart).replaceAll(MARK, "")).length;
    // Or else Delete would take the same mark for ever.
    if (inputType === "deleteContentForward" && marked[caret] === MARK) caret++;
    box.value = marked;
    box.setSelectionRange(caret, caret);
  }
  return plain;
}
