/** Longer than a double tap, and shorter than it takes to see something new and aim at it. */
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 32;

interface Tap {
  control: Element | null;
  words: unknown;
  x: number;
  y: number;
  time: number;
}

/**
 * Drops a second tap that lands on whatever the first has put under the finger. A control that is
 * still there and says the same, such as a key, takes both. So does one within `data-repeats`.
 * Within `data-for`, a control is the same only while it acts for the same someone.
 */
export function ignoreSecondTaps(): void {
  let first: Tap | null = null;
  let press: PointerEvent | null = null;

  function isAccidental(event: UIEvent): boolean {
    if (first === null || press === null) return false;
    const isSoon = press.timeStamp > first.time && press.timeStamp - first.time < DOUBLE_TAP_MS;
    const isNear = Math.hypot(press.clientX - first.x, press.clientY - first.y) < DOUBLE_TAP_PIXELS;
    // The system counts a mouse's clicks, by the user's own setting. A key's click has no count.
    const isSecond = press.pointerType === "mouse" ? event.detail > 1 : isSoon && isNear && !isByKey(event);
    if (!isSecond) return false;
    const control = controlOf(document.elementFromPoint(first.x, first.y));
    return control !== first.control || wordsOf(control) !== first.words;
  }

  function watch(event: UIEvent): void {
    if (!event.isTrusted || !(event.target instanceof Element)) return;
    if (isAccidental(event)) {
      if (event.cancelable) event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && press !== null && !isByKey(event)) {
      // A browser may move a tap to the nearest control, and the click says where to.
      const { clientX: x, clientY: y } = event as MouseEvent;
      const control = controlOf(event.target);
      first = { control, words: wordsOf(control), x, y, time: Math.max(event.timeStamp, press.timeStamp) };
    }
  }

  const notePress = (event: PointerEvent): void => {
    press = event;
  };
  addEventListener("pointerdown", notePress, true);
  for (const type of ["touchend", "mousedown", "click"] as const) {
    addEventListener(type, watch, { capture: true, passive: false });
  }
}

function controlOf(target: Element | null): Element | null {
  return target?.closest("label, a, button, summary") ?? target;
}

function wordsOf(control: Element | null): unknown {
  if (!(control instanceof HTMLButtonElement) || control.closest("[data-repeats]")) return false;
  return `${control.closest("[data-for]")?.getAttribute("data-for")} ${control.textContent}`;
}

function isByKey(event: UIEvent): boolean {
  return event.type === "click" && event.detail === 0;
}
